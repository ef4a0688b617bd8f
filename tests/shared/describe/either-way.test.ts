import { describe, expect, it } from 'vitest';
import { eitherWay } from '../../../shared/describe/worked-out';

const group = (title: string, value: string, reason: string) => ({
  title,
  facts: [{ label: 'Level', value, reason }],
});

describe('the numbers of a barrier', () => {
  it('are given once where both directions agree', () => {
    expect(eitherWay([group('A → B', '4 (12)', 'Set.'), group('B → A', '4 (12)', 'Set.')])).toEqual(
      [group('Either way', '4 (12)', 'Set.')],
    );
  });

  it('keep both reasons for a number that they reach differently', () => {
    expect(
      eitherWay([group('A → B', '4 (12)', 'From B.'), group('B → A', '4 (12)', 'From A.')]),
    ).toEqual([group('Either way', '4 (12)', 'A → B: From B.\nB → A: From A.')]);
  });

  it('stay apart where a number differs', () => {
    const groups = [group('A → B', '4 (12)', 'Set.'), group('B → A', '2 (6)', 'Set.')];

    expect(eitherWay(groups)).toEqual(groups);
  });
});

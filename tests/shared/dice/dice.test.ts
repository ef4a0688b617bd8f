import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { parseFaces, parseFormula, rollFormula } from '../../../shared/dice/formula';
import { recordingDice } from '../../../shared/dice/recorder';
import { parseRange, writeRange } from '../../../shared/dice/table';

const faces = (dice, sides, count) => Array.from({ length: count }, () => dice.die(sides));

describe('seeded dice', () => {
  it('give the faces that saved seeds rely on', () => {
    expect(faces(seededDice('ferryman'), 100, 6).join()).toMatchInlineSnapshot(
      `"2,82,68,39,58,50"`,
    );
    expect(faces(seededDice(''), 20, 6).join()).toMatchInlineSnapshot(`"18,12,12,17,9,17"`);
    expect(faces(seededDice('迷宮').stream('level'), 10, 6).join()).toMatchInlineSnapshot(
      `"2,4,6,2,8,7"`,
    );
  });

  it('keep a stream apart from what its parent has rolled', () => {
    const used = seededDice('a');
    faces(used, 6, 9);
    expect(faces(used.stream('x'), 100, 5)).toEqual(faces(seededDice('a').stream('x'), 100, 5));
    expect(faces(used.stream('y'), 100, 5)).not.toEqual(faces(used.stream('x'), 100, 5));
  });

  it('are fair on the first roll of seeds that differ by one digit', () => {
    const counts = new Array(10).fill(0);
    for (let n = 0; n < 20_000; n++) counts[seededDice(`node ${n}`).die(10) - 1]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
    expect(chiSquare).toBeLessThan(27.9);
  });

  it('read an accent the same however it was composed', () => {
    expect(seededDice('caf\u00e9').fraction()).toBe(seededDice('cafe\u0301').fraction());
  });
});

describe('dice formulas', () => {
  it.each([
    ['1d6 + 2', 1, 6, 2],
    [' D20 ', 1, 20, 0],
    ['2d6−1', 2, 6, -1],
    ['d%', 1, 100, 0],
    ['9', 0, 1, 9],
    ['100d1000', 100, 1000, 0],
  ])('reads %s', (text, count, sides, bonus) => {
    expect(parseFormula(text).value).toEqual({ count, sides, bonus });
  });

  it.each([
    ['101d6', '1 to 100 dice'],
    ['0d6', '1 to 100 dice'],
    ['1d1001', '1 to 1000 sides'],
    ['d0', '1 to 1000 sides'],
    ['9'.repeat(400), 'more than a million'],
    ['1d6 +', 'not a dice formula'],
    [`1${' '.repeat(200_000)}x`, 'not a dice formula'],
  ])('refuses case %#', (text, reason) => {
    expect(parseFormula(text).reason).toContain(reason);
  });

  it('either refuses a text or rolls within its bounds', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789dd+- %x'), maxLength: 7 });
    fc.assert(
      fc.property(text, (written) => {
        const { ok, value, reason } = parseFormula(written);
        if (!ok) return reason.includes(written.trim());
        const rolled = rollFormula(seededDice(written), value) - value.bonus;
        return rolled >= value.count && rolled <= value.count * value.sides;
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('real dice', () => {
  it('are read as the dice show them', () => {
    expect(parseFaces('6, 6 3', 6).value).toEqual([6, 6, 3]);
    expect(parseFaces('00', 100).value).toEqual([100]);
    expect(parseFaces('0', 10).value).toEqual([10]);
    expect(parseFaces('0', 6).reason).toBe('A d6 cannot show “0”. Enter 1 to 6.');
    expect(parseFaces('2 2.5', 20).reason).toContain('“2.5”');
  });

  it('decide their own field and leave the others alone', () => {
    const [plain, fed] = [recordingDice('s'), recordingDice('s', { level: [3, 4] })];
    plain.roll('level', '2d6+1');
    expect(fed.roll('level', '2d6+1', (total) => `level ${total}`)).toBe(8);
    expect(fed.roll('feature', 'd100')).toBe(plain.roll('feature', 'd100'));
    expect(fed.rolls[0]).toEqual({
      field: 'level',
      dice: '2d6+1',
      results: [3, 4],
      outcome: 'level 8',
    });
  });
});

describe('ranges', () => {
  it('are read and written as tables print them', () => {
    expect(['01–04', '96-00', '00', '3 to 5'].map(parseRange)).toEqual([
      { from: 1, to: 4 },
      { from: 96, to: 100 },
      { from: 100, to: 100 },
      { from: 3, to: 5 },
    ]);
    expect(parseRange('5-3')).toBeUndefined();
    expect(writeRange({ from: 6, to: 100 }, 100)).toBe('06–00');
  });
});

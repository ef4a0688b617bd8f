import { describe, expect, it } from 'vitest';
import { readWholeNumber } from '../../../renderer/ui/whole-number';

const steps = { min: -10, max: 10, optional: false };

describe('a number field', () => {
  it.each([
    [' 4 ', 4],
    ['+4', 4],
    ['04', 4],
    ['４', 4],
    ['−2', -2],
    ['-0', 0],
    ['10', 10],
  ])('reads %j as %d', (typed, value) => {
    expect(readWholeNumber(typed, steps)).toEqual({ ok: true, value });
  });

  it.each(['', '11', '-11', '4.5', '4,5', '1e1', '0x4', 'four', '-'])('explains %j', (typed) => {
    expect(readWholeNumber(typed, steps).reason).toBe('Enter a whole number from -10 to 10.');
  });

  it('may be emptied where the number is optional', () => {
    expect(readWholeNumber(' ', { ...steps, optional: true })).toEqual({
      ok: true,
      value: undefined,
    });
  });
});

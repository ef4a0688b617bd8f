import { fail, ok, type Result } from '../../shared/base/result';

export interface Bounds {
  min: number;
  max: number;
  /** Whether the field may be left empty. */
  optional: boolean;
}

/** Reads what was typed in a number field, or says what would be accepted. */
export function readWholeNumber(typed: string, bounds: Bounds): Result<number | undefined> {
  const { min, max, optional } = bounds;
  const text = typed.normalize('NFKC').replace('−', '-').trim();
  if (text === '' && optional) return ok(undefined);
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
  // Adding zero turns “-0” into 0.
  if (value >= min && value <= max) return ok(value + 0);
  return fail(
    `Enter a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}.`,
  );
}

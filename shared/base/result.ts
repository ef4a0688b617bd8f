/** An expected failure is a value whose `reason` can be shown to the GM as it is. */
export type Result<T> = { ok: true; value: T } | Failure;

export interface Failure {
  ok: false;
  reason: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(reason: string): Failure {
  return { ok: false, reason };
}

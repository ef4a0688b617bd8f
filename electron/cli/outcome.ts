import type { Result } from '../../shared/base/result';

/** The input or the call cannot be used. It ends the command with one message and exit code 2. */
export class Unusable extends Error {}

export function orExit<T>(result: Result<T>): T {
  if (!result.ok) throw new Unusable(result.reason);
  return result.value;
}

/** Names come from strangers' files, and a terminal obeys control characters. */
function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, ' ');
}

/** A result, for standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** A report or an error, for standard error. */
export function report(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

import { MAX_FILE_BYTES, MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../base/limits';
import { fail, ok, type Result } from '../base/result';
import { writePosition } from '../text/position';

export const TOO_MUCH_TEXT = fail(`It is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);

/** Measures the text before it is parsed, since parsing is what would take the memory. */
function survey(text: string): Result<{ unclosed: boolean }> {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '}' || character === ']') depth--;
    else if (character === ',') values++;
    else if (character === '{' || character === '[') {
      values++;
      if (++depth > MAX_JSON_DEPTH) {
        return fail(
          `Its JSON is nested more than ${MAX_JSON_DEPTH} deep, at ${writePosition(text, at)}.`,
        );
      }
    }
  }
  if (values > MAX_JSON_VALUES) {
    return fail(
      `It holds more than ${MAX_JSON_VALUES.toLocaleString('en')} values, which is the limit.`,
    );
  }
  return ok({ unclosed: depth > 0 || inString });
}

/** V8 gives either a position, or an excerpt that starts ten characters before the fault. */
function faultIn(text: string, message: string): { cause: string; offset: number } | undefined {
  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (cause) return { cause, offset: Number(position) };
  const [, token, cutBefore, excerpt] =
    /^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message) ?? [];
  if (!token || !excerpt) return undefined;
  const offset = cutBefore ? text.indexOf(excerpt) + 10 : excerpt.indexOf(token);
  return { cause: `Unexpected ${JSON.stringify(token)}`, offset };
}

/** JSON within the limits of size and depth, or the cause and place of what is wrong with it. */
export function parseJson(source: string): Result<unknown> {
  if (source.length > MAX_FILE_BYTES) return TOO_MUCH_TEXT;
  const text = source.replace(/^\uFEFF/, '').trimEnd();
  if (text === '') return fail('It is empty.');
  const surveyed = survey(text);
  if (!surveyed.ok) return surveyed;
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    const fault = faultIn(text, message);
    if (fault && fault.offset < text.length)
      return fail(`Its JSON is broken at ${writePosition(text, fault.offset)}: ${fault.cause}.`);
    return surveyed.value.unclosed
      ? fail(`It is cut short: it stops at ${writePosition(text, text.length)}, before its end.`)
      : fail(`Its JSON is broken: ${message.replace(/\s+/g, ' ')}.`);
  }
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(json: unknown, path: PropertyKey[]): unknown {
  return path.reduce((part: unknown, step) => {
    if (Array.isArray(part)) return part[Number(step)];
    return isJsonObject(part) ? part[String(step)] : undefined;
  }, json);
}

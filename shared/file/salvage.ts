import type { z } from 'zod';
import { valueAt } from './json';

type Holder = Record<PropertyKey, unknown>;

export interface Salvaged<T> {
  /** Absent when something that it cannot do without was beyond repair. */
  value: T | undefined;
  /** Each a clause: “level was 14, and is now 10”. */
  changes: string[];
}

/** Each round can expose a fault one level further up. */
const MAX_ROUNDS = 12;

export function excerpt(value: unknown): string {
  const json = JSON.stringify(value) ?? 'missing';
  return json.length > 200 ? `${json.slice(0, 200)}…` : json;
}

/** The nearest value that would do, where the fault is one of degree or of spelling. */
function nearestValid(issue: z.core.$ZodIssue, value: unknown): unknown {
  if (typeof value === 'number') {
    if (issue.code === 'too_big') return Number(issue.maximum);
    if (issue.code === 'too_small') return Number(issue.minimum);
    if (issue.code === 'invalid_type' && issue.expected === 'int') return Math.round(value);
    if (issue.code === 'invalid_type' && issue.expected === 'string') return String(value);
  }
  if (typeof value !== 'string') return undefined;
  if (issue.code === 'invalid_value')
    return issue.values.find((option) => option === value.trim().toLowerCase());
  const isNumeral =
    issue.code === 'invalid_type' && issue.expected === 'number' && /^\d{1,9}$/.test(value);
  return isNumeral ? Number(value) : undefined;
}

/**
 * Parses freshly read JSON, which it changes, giving up only the parts that are wrong.
 * `fallbacks` stand in for top-level fields that have no default.
 */
export function salvage<T>(
  schema: z.ZodType<T>,
  raw: unknown,
  fallbacks: Holder = {},
): Salvaged<T> {
  const changes: string[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const parsed = schema.safeParse(raw);
    if (parsed.success) return { value: parsed.data, changes };

    const thinnedLists = new Set<unknown[]>();
    const mended = new Set<string>();
    for (const issue of parsed.error.issues) {
      const paths =
        issue.code === 'unrecognized_keys'
          ? issue.keys.map((key) => [...issue.path, key])
          : [issue.path];
      for (let path of paths) {
        if (mended.has(path.join('.'))) continue;
        mended.add(path.join('.'));
        const fallback =
          path.length === 1 && Object.hasOwn(fallbacks, String(path[0]))
            ? valueAt(fallbacks, path)
            : undefined;
        // A part that lacks what it needs goes as a whole.
        if (valueAt(raw, path) === undefined && fallback === undefined) path = path.slice(0, -1);
        const step = path.at(-1);
        if (step === undefined) return { value: undefined, changes };
        const holder = valueAt(raw, path.slice(0, -1)) as Holder | undefined;
        if (!holder) continue;
        const old = holder[step];
        const replacement = nearestValid(issue, old) ?? fallback;
        if (replacement !== undefined) {
          holder[step] = replacement;
          changes.push(`${path.join('.')} was ${excerpt(old)}, and is now ${excerpt(replacement)}`);
        } else if (old !== undefined) {
          delete holder[step];
          if (Array.isArray(holder)) thinnedLists.add(holder);
          changes.push(
            `${path.join('.')} was ${excerpt(old)}, which means nothing there, and was left out`,
          );
        }
      }
    }
    for (const list of thinnedLists) {
      let length = 0;
      for (const entry of list) if (entry !== undefined) list[length++] = entry;
      list.length = length;
    }
  }
  return { value: undefined, changes };
}

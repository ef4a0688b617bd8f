import { closest } from 'fastest-levenshtein';
import { mask, nameKey, plainName, splitOrdinal } from '../text/escapes';

/** More would make a long text full of mistakes slow, and add little. */
const MAX_COMPARED = 2000;
const MAX_COMPARED_LENGTH = 60;

/** Things by name, where a repeated name is told apart as `Name #2`. */
export class Names<T> {
  readonly #byKey = new Map<string, T[]>();
  readonly #spellings = new Map<string, string>();

  /** Returns which of that name it is, from 1. */
  add(name: string, thing: T): number {
    const key = nameKey(name);
    const things = this.#byKey.get(key) ?? [];
    this.#byKey.set(key, things);
    if (this.#spellings.size < MAX_COMPARED) {
      this.#spellings.set(key.slice(0, MAX_COMPARED_LENGTH), name);
    }
    return things.push(thing);
  }

  all(raw: string): readonly T[] {
    return this.#byKey.get(nameKey(plainName(raw))) ?? [];
  }

  find(raw: string): T | undefined {
    const split = splitOrdinal(raw);
    const numbered = split && this.all(split.name)[split.ordinal - 1];
    return numbered ?? (raw === '' ? undefined : this.all(raw)[0]);
  }

  /** The name of a thing being defined: `Hall #2` after one `Hall` is a second `Hall`. */
  nameFor(raw: string): string {
    const split = splitOrdinal(raw);
    const isNext = split && split.ordinal > 1 && this.all(split.name).length === split.ordinal - 1;
    return plainName(isNext ? split.name : raw);
  }

  nearest(raw: string): string | undefined {
    const key = nameKey(plainName(raw)).slice(0, MAX_COMPARED_LENGTH);
    const keys = [...this.#spellings.keys()];
    if (keys.length === 0) return undefined;
    const partial = keys.find(
      (each) => each && key && (each.startsWith(`${key} `) || key.startsWith(`${each} (`)),
    );
    return this.#spellings.get(partial ?? closest(key, keys));
  }
}

/** A name without the link brackets, quotes or emphasis that people put round it. */
export function unwrap(raw: string): string {
  const wiki = /^\[\[([^[\]|]*)(?:\|[^[\]]*)?\]\]$/.exec(mask(raw))?.[1];
  if (wiki !== undefined) {
    return raw
      .slice(2, 2 + wiki.length)
      .replace(/^ ?#/, '')
      .replace(/#(?! ?\d+$)/, '/')
      .trim();
  }
  const link = /^\[([^[\]]*)\]\([^()]*\)$/.exec(raw)?.[1];
  return (link ?? raw.replace(/^["'“‘*_`]{1,3}|["'”’*_`.]{1,3}$/g, '')).trim();
}

export function findNamed<T>(names: Names<T>, raw: string): T | undefined {
  return names.find(raw) ?? names.find(unwrap(raw));
}

import { closest } from 'fastest-levenshtein';
import { mask, nameKey, plainName, splitNumber, splitOrdinal } from '../text/escapes';

/** More would make a long text full of mistakes slow, and add little. */
const MAX_COMPARED = 2000;
const MAX_COMPARED_LENGTH = 60;

/** Things by name, where a repeated name is told apart as `Name #2`. */
export class Names<T> {
  readonly #byKey = new Map<string, T[]>();
  readonly #byNumber = new Map<string, T>();
  readonly #spellings = new Map<string, string>();

  /** Returns which of that name it is, from 1. With a number, `12. Name` finds it too. */
  add(name: string, thing: T, number?: number): number {
    const key = nameKey(name);
    if (number && !this.#byNumber.has(`${number} ${key}`))
      this.#byNumber.set(`${number} ${key}`, thing);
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
    return numbered ?? (raw === '' ? undefined : (this.all(raw)[0] ?? this.#findByNumber(raw)));
  }

  #findByNumber(raw: string): T | undefined {
    const split = splitNumber(plainName(raw));
    return split && this.#byNumber.get(`${split.number} ${nameKey(split.name)}`);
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

const MARKUP = new RegExp(
  [
    // A backslash makes the next character plain, and `__init__` is a word.
    String.raw`\\.|__[a-z]+__`,
    String.raw`\[\[(?:[^[\]|]*\|)?(?<wiki>[^[\]|]+)\]\]`,
    String.raw`(?<!!)\[(?<link>[^[\]]+)\]\([^()]*\)`,
    String.raw`(?<![\p{L}\p{N}])(?<mark>\*{1,3}|_{1,3}|~~|==|\x60)(?<styled>[^\s*_].{0,200}?)(?<![\s\\])\k<mark>(?![\p{L}\p{N}])`,
  ].join('|'),
  'gu',
);

/** A name without the emphasis and links in it. */
export function withoutMarkup(raw: string): string {
  const once = (text: string): string =>
    text.replace(
      MARKUP,
      (found, wiki?: string, link?: string, _?: string, styled?: string) =>
        wiki ?? link ?? styled ?? found,
    );
  return once(once(raw));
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
  return names.find(raw) ?? names.find(unwrap(raw)) ?? names.find(withoutMarkup(raw));
}

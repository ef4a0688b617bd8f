import { isJsonObject, valueAt } from '../file/json';
import { wordKey } from '../text/escapes';

/** What a name in an attribute stands for. */
export type Named = 'key' | 'thing' | 'frame' | 'creature' | 'plane';

/** One word of the notation, and the field it stands for. Reading and writing share it. */
export type Attribute = {
  word: string;
  aliases?: string[];
  /** Dotted, from the element: `lock.level`. */
  path: string;
  /** The field is a list, and each use of the word adds to it. */
  many?: boolean;
  /** The value that goes without saying. */
  usual?: unknown;
  /** It says how a thing is drawn. Names hold such words, as in “Cove (shore)”, so it needs its colon. */
  drawing?: boolean;
} & (
  | { takes: 'nothing'; value: unknown }
  | { takes: 'number'; min: number; max: number }
  | { takes: 'choice'; choices: readonly string[] }
  | { takes: 'scale'; min: number; max: number }
  | { takes: 'emblem' }
  | { takes: 'dice' }
  | { takes: 'name'; of: Named }
  | {
      takes: 'text';
      /** Written as a bullet of its own, not in the parenthesis. */
      ownLine?: boolean;
      /** Written even when empty, because it also says that its part exists. */
      always?: boolean;
    }
);

/** An element's fields before its schema has checked them. */
export type Fields = Record<string, unknown>;

/** The value of a word that only says that a part, such as a lock, exists. */
export const PRESENT = Symbol('present');

export function flag(word: string, path: string, value: unknown = true): Attribute {
  return { word, path, takes: 'nothing', value };
}

export function number(word: string, path: string, min = 0, max = 1e9): Attribute {
  return { word, path, takes: 'number', min, max };
}

export function level(word: string, path: string): Attribute {
  return number(word, path, 0, 10);
}

export function text(word: string, path: string): Attribute {
  return { word, path, takes: 'text' };
}

export function line(word: string, path: string): Attribute {
  return { word, path, takes: 'text', ownLine: true };
}

export function name(word: string, path: string, of: Named): Attribute {
  return { word, path, takes: 'name', of };
}

/** `word: choice`. The first choice is the usual one. */
export function choice(word: string, path: string, choices: readonly string[]): Attribute {
  return { word, path, takes: 'choice', choices, usual: choices[0] };
}

/** Each value is a word by itself. */
export function words(path: string, values: readonly string[], usual?: string): Attribute[] {
  return values.map((value) => ({ ...flag(value, path, value), usual }));
}

export function many(attribute: Attribute): Attribute {
  return { ...attribute, many: true, usual: undefined };
}

export function within(part: string, attributes: Attribute[]): Attribute[] {
  return attributes.map((attribute) => ({ ...attribute, path: `${part}.${attribute.path}` }));
}

/** The attributes of one kind of element, in the order they are written. */
export interface Vocabulary {
  attributes: Attribute[];
  byWord: Map<string, Attribute[]>;
}

export function vocabulary(...attributes: (Attribute | Attribute[])[]): Vocabulary {
  const byWord = new Map<string, Attribute[]>();
  for (const attribute of attributes.flat()) {
    for (const word of [attribute.word, ...(attribute.aliases ?? [])].map(wordKey)) {
      byWord.set(word, [...(byWord.get(word) ?? []), attribute]);
    }
  }
  return { attributes: attributes.flat(), byWord };
}

export function fieldAt(fields: unknown, path: string): unknown {
  return valueAt(fields, path.split('.'));
}

export function setValue(fields: Fields, attribute: Attribute, value: unknown): void {
  const keys = attribute.path.split('.');
  const last = keys.pop() ?? '';
  let part = fields;
  for (const key of keys) {
    const inner = part[key];
    part = part[key] = isJsonObject(inner) ? inner : {};
  }
  const before = part[last];
  if (value === PRESENT) part[last] ??= {};
  else if (!attribute.many) part[last] = value;
  else if (Array.isArray(before)) before.push(value);
  else part[last] = [value];
}

import { z } from 'zod';
import { isJsonObject } from '../file/json';
import { idSchema, type FrameId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { readDate } from '../text/dates';

const NARROW_LETTERS = 12;

export interface Choice<T extends string = string> {
  value: T;
  label: string;
}

/** What a list entry comes to, and what is wrong with it, by field. */
export interface Verdict {
  summary: string;
  /** A longer line, such as the statistics of a build. */
  detail?: string;
  faults?: Partial<Record<string, string>>;
}

export type Control =
  | { kind: 'text' | 'date' | 'flag' }
  | { kind: 'frame'; none: string }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; choices(map: AtlasMap): readonly Choice[] }
  | { kind: 'list'; entry: string; fields: Fields; judge(raw: unknown, map: AtlasMap): Verdict };

/** One stored value: how to edit it, and how to read it. What cannot be read is kept, not used. */
export interface Field<T = unknown> {
  label: string;
  hint?: string;
  /** It fits in half a row. */
  narrow?: boolean;
  control: Control;
  schema: z.ZodType<T>;
  usual: T;
  /** Where it holds a name: all that it could hold, in the order that the GM listed them. */
  names?: (map: AtlasMap) => string[];
}

export type Fields = Record<string, Field>;
export type Values<F extends Fields> = { [K in keyof F]: F[K]['usual'] };

export function readField<T>({ schema, usual }: Field<T>, raw: unknown): T {
  const parsed = raw === undefined ? undefined : schema.safeParse(raw);
  return parsed?.success ? parsed.data : usual;
}

/** A blank is no value at all. */
export function isUnreadable({ schema }: Field, raw: unknown): boolean {
  return raw !== undefined && raw !== null && raw !== '' && !schema.safeParse(raw).success;
}

export function readFields<F extends Fields>(fields: F, raw: unknown): Values<F> {
  const data = isJsonObject(raw) ? raw : {};
  const values = Object.entries(fields).map(([key, field]) => [key, readField(field, data[key])]);
  // Object.fromEntries forgets which value belongs to which key.
  return Object.fromEntries(values) as Values<F>;
}

/** The names in a list that is typed with commas or semicolons. */
export function namesIn(typed: string): string[] {
  return typed
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function text(label: string, hint?: string): Field<string> {
  return { label, hint, control: { kind: 'text' }, schema: z.string(), usual: '' };
}

export function flag(label: string, hint?: string): Field<boolean> {
  return { label, hint, control: { kind: 'flag' }, schema: z.boolean(), usual: false };
}

/** Any usual spelling is read as `2031-04-09`. */
export function date(label: string, hint?: string): Field<string> {
  const schema = z.string().transform(readDate).pipe(z.string());
  return { label, hint, narrow: true, control: { kind: 'date' }, schema, usual: '' };
}

/** `none` says what is taken while no frame is chosen. */
export function frame(label: string, none: string): Field<FrameId | undefined> {
  return { label, control: { kind: 'frame', none }, schema: idSchema('frames'), usual: undefined };
}

export function number<U extends number | undefined>(
  label: string,
  usual: U,
  [min, max]: [number, number] = [0, 999],
  hint?: string,
): Field<number | U> {
  return {
    label,
    hint,
    narrow: true,
    control: { kind: 'number', min, max },
    schema: z.int().min(min).max(max),
    usual,
  };
}

/** One of a fixed set, given as value and label. The first is the usual one. */
export function choice<const T extends string>(
  label: string,
  options: readonly [readonly [T, string], ...(readonly [T, string])[]],
): Field<T> {
  const choices = options.map(([value, label]) => ({ value, label }));
  const schema = z.literal(options.map(([value]) => value));
  return {
    label,
    narrow: choices.every((each) => each.label.length <= NARROW_LETTERS),
    control: { kind: 'choice', choices: () => choices },
    schema,
    usual: options[0][0],
  };
}

/** The name of something listed elsewhere in the ruleset. With no `none`, blank means the first. */
export function oneOf(
  label: string,
  names: (map: AtlasMap) => string[],
  none?: string,
): Field<string> {
  function choices(map: AtlasMap): Choice[] {
    const all = [...new Set(names(map))];
    const others = none ? all : all.slice(1);
    return [
      { value: '', label: none ?? all[0] ?? 'None yet' },
      ...others.filter(Boolean).map((name) => ({ value: name, label: name })),
    ];
  }
  return { label, control: { kind: 'choice', choices }, schema: z.string(), usual: '', names };
}

export function list<F extends Fields>(
  label: string,
  entry: string,
  fields: F,
  judge: (values: Values<F>, map: AtlasMap) => Verdict,
): Field<Values<F>[]> {
  return {
    label,
    control: {
      kind: 'list',
      entry,
      fields,
      judge: (raw, map) => judge(readFields(fields, raw), map),
    },
    schema: z
      .array(z.unknown())
      .transform((entries) => entries.map((raw) => readFields(fields, raw))),
    usual: [],
  };
}

import { z } from 'zod';
import { MAX_SIDES } from '../dice/formula';
import { amount, text } from '../model/fields';
import { plotSchema } from './plot';

export const MAX_PACK_CHARACTERS = 1_000_000;
export const MAX_CELL_CHARACTERS = 5000;

export const TABLE_NAMES = [
  'themes',
  'features',
  'qualities',
  'creatures',
  'hazards',
  'cyphers',
  'artifacts',
  'places',
] as const;
export type TableName = (typeof TABLE_NAMES)[number];

const face = z.int().min(1).max(MAX_SIDES);

const packRowSchema = z.strictObject({
  from: face,
  to: face,
  name: z.string(),
  text,
  readAloud: text,
  /** A number for a creature, a number or dice for an item. */
  level: text,
  count: text,
  depletion: text,
  health: amount.optional(),
  damage: amount.optional(),
  armor: amount.optional(),
});
export type PackRow = z.output<typeof packRowSchema>;

/** A GM's own tables, checked. Each replaces the built-in table of its name, and its plots are added. */
export const tablePackSchema = z.strictObject({
  name: z.string(),
  tables: z.partialRecord(z.enum(TABLE_NAMES), z.array(packRowSchema).min(1)),
  plots: z.array(plotSchema).optional(),
});
export type TablePack = z.output<typeof tablePackSchema>;

const SINGULARS: Record<TableName, RegExp> = {
  themes: /\b(themes?|subtypes?)\b/,
  features: /\bfeatures?\b/,
  qualities: /\bqualit(y|ies)\b/,
  creatures: /\b(creatures?|encounters?)\b/,
  hazards: /\bhazards?\b/,
  cyphers: /\bc[yi]phers?\b/,
  artifacts: /\bart[ie]facts?\b/,
  places: /\b(places?|regions?)\b/,
};

/** The table that some words name, such as “Frame Features” or `my_hazards.csv`. */
export function tableNamedIn(words: string): TableName | undefined {
  const plain = words.toLowerCase().replace(/[^a-z]+/g, ' ');
  return TABLE_NAMES.find((name) => SINGULARS[name].test(plain));
}

const COLUMNS = {
  table: /^table$/,
  roll: /^(roll|rolls|range|die|dice|no|number|\d*d(\d+|%)|d\d+roll|rolld\d+|#)$/,
  from: /^(from|min|low)$/,
  to: /^(to|max|high)$/,
  name: /^(name|title|result|entry)$/,
  text: /^(text|description|effect|notes?|details?)$/,
  readAloud: /^readaloud$/,
  level: /^level$/,
  count: /^count$/,
  depletion: /^depletion$/,
  health: /^health$/,
  damage: /^damage$/,
  armor: /^armou?r$/,
};
export type Column = keyof typeof COLUMNS;

/** The column that a heading or a JSON field means. “Feature” or “Hazard” heads the names. */
export function columnNamed(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replace(/[^a-z\d%#]+/g, '');
  // Object.keys forgets the key type.
  const known = (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(plain));
  return known ?? (tableNamedIn(heading) && 'name');
}

/** A row as it was written, with where to tell the GM to look. */
export interface WrittenRow {
  /** Such as `row 7`. */
  at: string;
  table: string;
  /** Each cell under its heading. */
  cells: [heading: string, value: string][];
}

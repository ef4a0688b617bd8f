import { z } from 'zod';
import { cell, listOf, words } from '../checked';

/** A string, or a list of them in which `--` is a separator. */
const lines = z
  .preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(words))
  .transform((all) => all.filter((line) => line !== '' && line !== '--'))
  .transform((all) => all.map((line) => line.replace(/\s+/g, ' ').trim()))
  .optional()
  .transform((all) => all ?? []);

/** An object by any keys. Perl and PHP write an empty one as a list. */
function valuesOf<T extends z.ZodType>(entry: T): z.ZodType<Record<string, z.output<T>>> {
  return z.preprocess(
    (value) => (Array.isArray(value) ? { ...value } : (value ?? {})),
    z.record(z.string(), entry),
  );
}

const spot = z.object({ row: cell, col: cell });
export type Spot = z.output<typeof spot>;

const doorSchema = spot.extend({ type: words, desc: lines, trap: lines, secret: lines });
export type DonjonDoor = z.output<typeof doorSchema>;

const roomSchema = z.object({
  id: cell.optional(),
  north: cell,
  south: cell,
  west: cell,
  east: cell,
  doors: valuesOf(listOf(doorSchema)).optional(),
  contents: z
    .object({ summary: words, inhabited: words, detail: valuesOf(lines).optional() })
    .nullish(),
});
export type Room = z.output<typeof roomSchema>;

export const donjonSchema = z.object({
  // The grid is checked as it is read: a schema for each of its cells would be slow.
  cells: z.array(z.array(z.unknown())),
  rooms: z.array(roomSchema.nullable()),
  settings: z.object({ name: words, bleed: cell.nullish() }).nullish(),
  details: valuesOf(lines).optional(),
  stairs: listOf(spot.extend({ key: words })),
  egress: listOf(spot.extend({ dir: words, room_id: cell.nullish() })),
  corridor_features: valuesOf(
    z.object({ summary: lines, detail: lines, marks: listOf(spot) }),
  ).optional(),
  wandering_monsters: valuesOf(lines).optional(),
});
export type Donjon = z.output<typeof donjonSchema>;

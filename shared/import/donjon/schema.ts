import { z } from 'zod';
import { tidy } from '../../text/spacing';
import { cell, listOf, words } from '../checked';

function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  const text = tidy(String(value ?? ''));
  return text === '' || text === '--' ? [] : [text];
}

/** Each game's generator shapes its texts in its own way, so any shape will do. `--` is a separator. */
const lines = z.unknown().optional().transform(textsIn);

/** An object by any keys. Perl and PHP write an empty one as a list. */
function valuesOf<T extends z.ZodType>(entry: T): z.ZodType<Record<string, z.output<T>>> {
  return z.preprocess(
    (value) =>
      typeof value === 'string'
        ? { notes: value }
        : Array.isArray(value)
          ? { ...value }
          : (value ?? {}),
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
    .object({ summary: lines, inhabited: lines, detail: valuesOf(lines).optional() })
    .optional()
    .catch(undefined),
});
export type Room = z.output<typeof roomSchema>;

export const donjonSchema = z.object({
  // The grid is checked as it is read: a schema for each of its cells would be slow.
  cells: z.array(z.array(z.unknown())),
  rooms: z.array(roomSchema.nullable()),
  settings: z.object({ name: words, bleed: cell.catch(0) }).nullish(),
  details: valuesOf(lines).optional(),
  stairs: listOf(spot.extend({ key: words })),
  egress: listOf(spot.extend({ dir: words, room_id: cell.optional().catch(undefined) })),
  corridor_features: valuesOf(
    z.object({ summary: lines, detail: lines, marks: listOf(spot) }),
  ).optional(),
  wandering_monsters: valuesOf(lines).optional(),
});
export type Donjon = z.output<typeof donjonSchema>;

import { z } from 'zod';
import { amount, common, count, flag, glitchSchema, level, list, text } from './fields';
import { idSchema } from './ids';
import { intrusions } from './story';

/** A labelled part of a stat block, such as Combat or Effect. */
export const detailSchema = z.strictObject({ label: text, text });
export type Detail = z.output<typeof detailSchema>;

/** A thing lies in a frame or is carried. With neither, it is somewhere off the map. */
const whereabouts = {
  frame: idSchema('frames').optional(),
  carrier: idSchema('occupants').optional(),
};

export const KEY_KINDS = ['dataform', 'code', 'cypher', 'recording', 'soulcore', 'class'] as const;
export const KEY_USES = ['reusable', 'single-use', 'kept', 'moved', 'once-per-creature'] as const;

export const keySchema = z.strictObject({
  id: idSchema('keys'),
  ...common,
  ...whereabouts,
  /** Absent where it is that of the lock it opens. */
  level: level.optional(),
  kind: z.enum(KEY_KINDS).default('dataform'),
  use: z.enum(KEY_USES).default('reusable'),
  copies: count,
  master: flag,
  brought: flag.describe('The party holds it from the start'),
  /** A damaged key gives assets in place of opening the lock. */
  damaged: z.strictObject({ assets: level.default(3), firesHazard: flag }).optional(),
});
export type Key = z.output<typeof keySchema>;

export const OCCUPANT_KINDS = [
  'creature',
  'npc',
  'daemon',
  'ghost',
  'evo',
  'voice',
  'husk',
] as const;
export const PRESENCES = [
  'inside',
  'exterior',
  'wandering',
  'spawned',
  'carried',
  'instances',
] as const;

export const occupantSchema = z.strictObject({
  id: idSchema('occupants'),
  ...common,
  frame: idSchema('frames').optional(),
  /** For one that belongs to a whole node or ancient layer, and to no frame of it. */
  node: idSchema('nodes').optional(),
  kind: z.enum(OCCUPANT_KINDS).default('creature'),
  presence: z.enum(PRESENCES).default('inside'),
  /** When it is there, or what spawns it. */
  trigger: text,
  count,
  countText: text,
  /** Absent where it is that of its frame. */
  level: level.optional(),
  /** Absent where it is three times the level. */
  health: amount.optional(),
  /** Absent where it is the level. */
  damage: amount.optional(),
  armor: amount.optional(),
  glitch: glitchSchema.optional(),
  look: text,
  motive: text,
  knows: text.describe('What it can tell the party'),
  details: list(detailSchema),
  intrusions,
  /** The id of the catalogue entry it was made from. */
  catalogue: text,
});
export type Occupant = z.output<typeof occupantSchema>;

export const ITEM_KINDS = [
  'other',
  'cypher',
  'artifact',
  'vehicle',
  'oddity',
  'installation',
] as const;

export const itemSchema = z.strictObject({
  id: idSchema('items'),
  ...common,
  ...whereabouts,
  kind: z.enum(ITEM_KINDS).default('other'),
  count,
  /** As rolled or chosen. */
  level: level.optional(),
  levelFormula: text,
  depletion: text,
  glitch: glitchSchema.optional(),
  details: list(detailSchema),
  catalogue: text,
});
export type Item = z.output<typeof itemSchema>;

import { z } from 'zod';
import { itemSchema, keySchema, occupantSchema } from '../contents';
import { amount, count, flag, level, list, qualitySchema, text } from '../fields';
import { idSchema } from '../ids';
import { barrierSchema, conduitSchema, verticeSchema } from '../links';
import { frameSchema, nodeSchema } from '../places';
import { frame, lockOwner, moment, place, serial, siteSchema } from './fields';
import { VENTURE_MARKS, ventureFields } from './ventures';

const thing = idSchema('keys', 'occupants', 'items');

const additionSchema = z.strictObject({
  kind: z.literal('add'),
  nodes: list(nodeSchema),
  /** Each after the frame it is nested in. */
  frames: list(frameSchema),
  barriers: list(barrierSchema),
  conduits: list(conduitSchema),
  vertices: list(verticeSchema),
  keys: list(keySchema),
  occupants: list(occupantSchema),
  items: list(itemSchema),
  /** An unexplored end that turned out to lead here. */
  attach: z
    .strictObject({ conduit: idSchema('conduits'), end: amount, from: place.optional(), to: place })
    .optional(),
});
export type Addition = z.output<typeof additionSchema>;

/** A node that lost the last of these frames. Until one of them is back, it has no others either. */
const emptiedSchema = z.strictObject({ node: idSchema('nodes'), frames: z.array(frame) });
export type Emptied = z.output<typeof emptiedSchema>;

const changeSchema = z.discriminatedUnion('kind', [
  additionSchema,
  /** With `at`, only a conduit's end there. */
  z.strictObject({ kind: z.literal('lock'), on: lockOwner, at: place.optional(), level }),
  z.strictObject({ kind: z.literal('unlock'), on: lockOwner, at: place.optional() }),
  z.strictObject({ kind: z.literal('break'), on: idSchema('vertices') }),
  z.strictObject({ kind: z.literal('meld'), frame, into: frame }),
  z.strictObject({
    kind: z.literal('delete'),
    frames: z.array(frame),
    forever: flag,
    emptied: list(emptiedSchema),
  }),
  /** A creature is deleted, with all that it carries. */
  z.strictObject({ kind: z.literal('remove'), thing: idSchema('occupants'), forever: flag }),
  z.strictObject({ kind: z.literal('quality'), frame, quality: qualitySchema }),
  z.strictObject({ kind: z.literal('suppress'), frame, quality: qualitySchema }),
  /** With no frame or node, the thing is off the map. */
  z.strictObject({
    kind: z.literal('shift'),
    thing,
    frame: frame.optional(),
    /** For a creature, an ancient layer. */
    node: idSchema('nodes').optional(),
    /** What a creature keeps that had only the level of the frame it leaves. */
    level: level.optional(),
  }),
]);
/** One difference between the prepared map and the played one. */
export type Change = z.output<typeof changeSchema>;
export type NewChange = z.input<typeof changeSchema>;

const MENACES = ['collapse', 'framebreaker', 'null-strider'] as const;

/** Something that deletes frames a wave at a time. */
const menaceSchema = z.strictObject({
  kind: z.enum(MENACES),
  level,
  /** Those still to come. */
  waves: z.array(z.array(frame)),
  /** When the next is due. */
  due: moment,
  /** The creature whose work it is. */
  by: idSchema('occupants').optional(),
});
export type Menace = z.output<typeof menaceSchema>;

const MARKS = [
  ...VENTURE_MARKS,
  'open',
  'lockout',
  'hindered',
  'guardian',
  'key-refused',
  'armor',
  'strider',
  'daemon',
  'no-daemon',
  'wound',
  'spare-cyphers',
  'cage',
  'questioned',
  'movable',
  'gravity',
  'tornadic',
  'vacuum',
  'loop',
  'freed',
  'erased',
] as const;
export type Mark = (typeof MARKS)[number];

export const effectSchema = z.strictObject({
  id: serial,
  /** One with no name is bookkeeping, and is not listed. */
  name: text,
  /** Seconds until it begins. */
  after: amount.default(0),
  /** Seconds from then. Absent where it stays until it is ended. */
  lasts: amount.optional(),
  changes: list(changeSchema),
  /** What it means to the rules, for the lock at `site`, the character `who` or the `creature`. */
  mark: z.enum(MARKS).optional(),
  site: siteSchema.optional(),
  who: serial.optional(),
  creature: z.strictObject({ occupant: idSchema('occupants'), member: count }).optional(),
  /** The effect that someone is freed from. */
  freedFrom: serial.optional(),
  level: level.optional(),
  ...ventureFields,
  menace: menaceSchema.optional(),
  /** What a wound costs each round. */
  damage: amount.optional(),
  ignoresArmor: flag,
  /** Begun by one who had time in hand, so that it ages as they use that up. */
  behind: z.strictObject({ who: serial, seconds: moment }).optional(),
});
export type EffectSpec = z.output<typeof effectSchema>;
export type NewEffect = Omit<z.input<typeof effectSchema>, 'id'>;

import { z } from 'zod';
import { itemSchema, keySchema, occupantSchema } from './contents';
import { amount, flag, level, list, qualitySchema, rollSchema, text } from './fields';
import { COLLECTIONS, idSchema } from './ids';
import { barrierSchema, conduitSchema, verticeSchema } from './links';
import { frameSchema, nodeSchema } from './places';
import { MAX_TIER } from './story';

export const MAX_POOL = 999;

/** Characters and effects are numbered in one series. */
const serial = z.int().min(1).max(1_000_000_000);
const frame = idSchema('frames');
const place = idSchema('frames', 'nodes');
const lockOwner = idSchema('nodes', 'frames', 'barriers', 'conduits', 'vertices');
/** In seconds on the clock. */
const moment = z.int().min(0).max(1e15);
const pool = z.int().min(0).max(MAX_POOL);

const poolsSchema = z.strictObject({ might: pool, speed: pool, intellect: pool });
export type Pools = z.output<typeof poolsSchema>;

const sheetSchema = z.strictObject({
  id: serial,
  name: z.string(),
  tier: z.int().min(1).max(MAX_TIER).default(1),
  armor: pool.default(0),
  /** The maximums. */
  pools: poolsSchema,
});
export type Sheet = z.output<typeof sheetSchema>;

/** Where a lock is met: a barrier, a vertice, a frame in a crowd, or a conduit `at` one end. */
const siteSchema = z.strictObject({ on: lockOwner, at: place.optional() });
export type Site = z.output<typeof siteSchema>;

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
  attach: z.strictObject({ conduit: idSchema('conduits'), end: amount, to: place }).optional(),
});
export type Addition = z.output<typeof additionSchema>;

const changeSchema = z.discriminatedUnion('kind', [
  additionSchema,
  /** With `at`, only a conduit's end there. */
  z.strictObject({ kind: z.literal('lock'), on: lockOwner, at: place.optional(), level }),
  z.strictObject({ kind: z.literal('unlock'), on: lockOwner, at: place.optional() }),
  z.strictObject({ kind: z.literal('meld'), frame, into: frame }),
  z.strictObject({ kind: z.literal('delete'), frames: z.array(frame), forever: flag }),
  z.strictObject({ kind: z.literal('quality'), frame, quality: qualitySchema }),
  z.strictObject({ kind: z.literal('suppress'), frame, quality: qualitySchema }),
  /** With no frame, the thing is off the map. */
  z.strictObject({
    kind: z.literal('shift'),
    thing: idSchema('keys', 'occupants'),
    frame: frame.optional(),
  }),
]);
/** One difference between the prepared map and the played one. */
export type Change = z.output<typeof changeSchema>;

const MENACES = ['collapse', 'framebreaker', 'null-strider'] as const;

/** Something that deletes frames a wave at a time. */
const menaceSchema = z.strictObject({
  kind: z.enum(MENACES),
  level,
  /** Those still to come. */
  waves: z.array(z.array(frame)),
  /** When the next is due. */
  due: moment,
});
export type Menace = z.output<typeof menaceSchema>;

const MARKS = [
  'open',
  'lockout',
  'hindered',
  'guardian',
  'key-refused',
  'armor',
  'strider',
  'daemon',
  'no-daemon',
] as const;
export type Mark = (typeof MARKS)[number];

const effectSchema = z.strictObject({
  id: serial,
  /** One with no name is bookkeeping, and is not listed. */
  name: text,
  /** Seconds until it begins. */
  after: amount.default(0),
  /** Seconds from then. Absent where it stays until it is ended. */
  lasts: amount.optional(),
  changes: list(changeSchema),
  /** What it means to the rules, for the lock at `site` or the character `who`. */
  mark: z.enum(MARKS).optional(),
  site: siteSchema.optional(),
  who: serial.optional(),
  level: level.optional(),
  menace: menaceSchema.optional(),
});
export type EffectSpec = z.output<typeof effectSchema>;
export type NewEffect = Omit<z.input<typeof effectSchema>, 'id'>;

const searchSchema = z.strictObject({
  name: z.string(),
  /** Absent where the place sought is not on the map. */
  goal: place.optional(),
  level,
  successes: amount.default(0),
  failuresInARow: amount.default(0),
  /** Where the last roll was made. */
  rolledIn: place.optional(),
});
export type Search = z.output<typeof searchSchema>;

const glitchSchema = z.strictObject({ name: z.string(), text });
export type CharacterGlitch = z.output<typeof glitchSchema>;

const points = z.int().min(-1_000_000_000).max(1_000_000_000);

export const factSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('time'), seconds: amount }),
  /** Someone joins, or their sheet is corrected. */
  z.strictObject({ kind: z.literal('sheet'), sheet: sheetSchema }),
  z.strictObject({ kind: z.literal('move'), who: z.array(serial), to: place }),
  z.strictObject({
    kind: z.literal('depart'),
    who: serial,
    as: z.enum(['realscribed', 'deleted', 'retired']),
    pools: poolsSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('soulcore'), who: serial, by: points }),
  z.strictObject({ kind: z.literal('glitches'), who: serial, glitches: list(glitchSchema) }),
  /** With no holder, nobody in the party has it any more. */
  z.strictObject({ kind: z.literal('key'), key: idSchema('keys'), who: serial.optional() }),
  /** A lock has taken one copy of a key, and others are left. */
  z.strictObject({ kind: z.literal('copy-spent'), key: idSchema('keys') }),
  z.strictObject({ kind: z.literal('health'), occupant: idSchema('occupants'), by: points }),
  z.strictObject({
    kind: z.literal('seen'),
    ids: z.array(idSchema(...COLLECTIONS)),
    forgotten: flag,
  }),
  /** A lock has been met, and this is how far its codebreaking has got. */
  z.strictObject({
    kind: z.literal('attempt'),
    site: siteSchema,
    successes: level.default(0),
    failuresInARow: amount.default(0),
  }),
  z.strictObject({ kind: z.literal('search'), search: searchSchema.optional() }),
  z.strictObject({ kind: z.literal('effect'), effect: effectSchema }),
  /** A menace has struck, and has so many waves left. */
  z.strictObject({ kind: z.literal('wave'), effect: serial, left: amount, due: moment }),
  z.strictObject({ kind: z.literal('end'), effect: serial }),
  z.strictObject({ kind: z.literal('restore'), frames: z.array(frame) }),
]);
export type PlayFact = z.output<typeof factSchema>;
export type NewFact = z.input<typeof factSchema>;

/** It holds outcomes rather than intentions, so that editing the map later rewrites no history. */
const eventSchema = z.strictObject({
  /** What happened, in the names of the day. */
  lines: list(z.string()),
  /** It starts a game night. */
  heading: flag,
  rolls: list(rollSchema),
  facts: list(factSchema),
});
export type PlayEvent = z.output<typeof eventSchema>;

/** What happened at the table. It sits beside the map and never alters it. */
export const playSchema = z.strictObject({ log: list(eventSchema) });
export type Play = z.output<typeof playSchema>;

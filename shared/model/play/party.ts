import { z } from 'zod';
import { ITEM_KINDS } from '../contents';
import { amount, count, flag, level, list, STATS, text } from '../fields';
import { MAX_TIER } from '../story';
import { points, serial } from './fields';

export const MAX_POOL = 999;
export const MAX_EFFORT = 6;
/** Down the damage track: impaired, debilitated, dead. */
export const STEPS_TO_DEATH = 3;

const pool = z.int().min(0).max(MAX_POOL);

export const poolsSchema = z.strictObject({ might: pool, speed: pool, intellect: pool });
export type Pools = z.output<typeof poolsSchema>;

const sheetSchema = z.strictObject({
  id: serial,
  name: z.string(),
  tier: z.int().min(1).max(MAX_TIER).default(1),
  armor: pool.default(0),
  /** The maximums. */
  pools: poolsSchema,
  edge: poolsSchema.optional(),
  /** Absent where it is the tier. */
  effort: z.int().min(0).max(MAX_EFFORT).optional(),
  /** Absent where it is the table's usual one. */
  cypherLimit: pool.optional(),
});
export type Sheet = z.output<typeof sheetSchema>;

const glitchSchema = z.strictObject({ name: z.string(), text });
export type CharacterGlitch = z.output<typeof glitchSchema>;

/** A copy of an item as it was taken, so that it outlasts the frame that it lay in. */
export const belongingSchema = z.strictObject({
  name: z.string(),
  kind: z.enum(ITEM_KINDS).default('other'),
  level: level.optional(),
  count,
  text,
  depletion: text,
  depleted: flag,
  catalogue: text,
});
export type Belonging = z.output<typeof belongingSchema>;

const armsSchema = z.strictObject({
  weapon: z.enum(['light', 'medium', 'heavy', 'other']),
  pool: z.enum(STATS),
});
export type Arms = z.output<typeof armsSchema>;

/** What happens to one character. */
export const CHARACTER_FACTS = [
  z.strictObject({ kind: z.literal('soulcore'), who: serial, by: points }),
  /** What is left in each Pool, in the real. */
  z.strictObject({ kind: z.literal('pools'), who: serial, pools: poolsSchema }),
  z.strictObject({
    kind: z.literal('track'),
    who: serial,
    steps: z.int().min(0).max(STEPS_TO_DEATH),
  }),
  z.strictObject({ kind: z.literal('glitches'), who: serial, glitches: list(glitchSchema) }),
  /** How many of that day's recovery rolls are made. */
  z.strictObject({ kind: z.literal('recovery'), who: serial, day: amount, made: amount }),
  z.strictObject({ kind: z.literal('xp'), who: serial, by: points }),
  z.strictObject({ kind: z.literal('carries'), who: serial, things: list(belongingSchema) }),
  /** What they last attacked with. */
  z.strictObject({ kind: z.literal('arms'), who: serial, arms: armsSchema }),
] as const;
export type CharacterFact = z.output<(typeof CHARACTER_FACTS)[number]>;

/** Someone joins, or their sheet is corrected. */
export const sheetFact = z.strictObject({ kind: z.literal('sheet'), sheet: sheetSchema });

import { z } from 'zod';
import { amount, flag, level, list, rollSchema } from './fields';
import { COLLECTIONS, idSchema } from './ids';
import { effectSchema } from './play/effects';
import { frame, moment, place, serial, siteSchema } from './play/fields';
import { FIGHT_FACTS } from './play/fight';
import { CHARACTER_FACTS, poolsSchema, sheetFact } from './play/party';
import { rulesetFact } from './play/rulesets';
import { wayTaken } from './play/trail';

const timeFact = z.strictObject({
  kind: z.literal('time'),
  /** By which the clock goes on. */
  seconds: moment,
  /** Those who spend it, where that is not everyone. The rest have it in hand. */
  who: z.array(serial).optional(),
  /** What they still have in hand. */
  inHand: moment.default(0),
  /** By who, how much less of it passed inside a slow frame. In a fast one it is negative. */
  spared: list(z.strictObject({ who: serial, seconds: z.int().min(-1e15).max(1e15) })),
});
export type TimeFact = z.output<typeof timeFact>;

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

export const factSchema = z.discriminatedUnion('kind', [
  timeFact,
  sheetFact,
  ...CHARACTER_FACTS,
  ...FIGHT_FACTS,
  rulesetFact,
  /** The table changes a number that the book does not give. */
  z.strictObject({ kind: z.literal('ruling'), id: z.string(), value: amount }),
  z.strictObject({
    kind: z.literal('move'),
    who: z.array(serial),
    to: place,
    by: wayTaken.optional(),
  }),
  z.strictObject({
    kind: z.literal('depart'),
    who: serial,
    as: z.enum(['realscribed', 'deleted', 'retired']),
    pools: poolsSchema.optional(),
  }),
  /** With no holder, nobody in the party has it any more. */
  z.strictObject({ kind: z.literal('key'), key: idSchema('keys'), who: serial.optional() }),
  /** A lock has taken one copy of a key, and others are left. */
  z.strictObject({ kind: z.literal('copy-spent'), key: idSchema('keys') }),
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

import { z } from 'zod';
import { amount, flag, level, list, STATS, steps, text } from './fields';
import { idSchema } from './ids';

export const HAZARD_TRIGGERS = [
  'passing',
  'wrong-input',
  'wrong-key',
  'failed-kick',
  'failed-codebreak',
] as const;

export const hazardSchema = z.strictObject({
  text,
  /** A fixed number of points. */
  damage: amount.optional(),
  /** Points for each level of the barrier, where `damage` is not set. */
  damagePerLevel: amount.optional(),
  defense: z.enum(STATS).default('speed'),
  /** With none given, it fires on a failed bypass of a lock, and on passing where there is no lock. */
  triggers: list(z.enum(HAZARD_TRIGGERS)),
  targets: z.enum(['operator', 'some', 'everyone']).default('operator'),
  /** Where it sends its victims. */
  redirect: idSchema('frames').optional(),
});
export type Hazard = z.output<typeof hazardSchema>;

/** A single roll that opens a lock in place of codebreaking or kicking. */
export const taskSchema = z.strictObject({
  skill: z.enum([...STATS, 'numenera']).default('intellect'),
  hindered: steps.default(0),
  onFailure: text,
});
export type Task = z.output<typeof taskSchema>;

/** What opens something locked. */
export const opening = {
  keys: list(idSchema('keys')),
  anyKey: flag.describe('One of the keys is enough; otherwise all are needed'),
  soulstealing: flag,
  /** In place of three points a level. */
  soulCost: amount.optional(),
  task: taskSchema.optional(),
  /** A guest list or species filter. */
  admits: text,
  /** Steps by which a clue to the key is eased, in place of 2. Negative hinders. */
  clueEased: steps.optional(),
  guarded: flag.describe('A failed bypass spawns a creature'),
};

/** The lock of a node, frame, conduit end or vertice. A barrier's lock is its state. */
export const lockSchema = z.strictObject({
  level: level.optional(),
  stops: z.enum(['both', 'arrival', 'departure']).default('both'),
  ...opening,
  /** When a timer opens it. */
  timer: text,
  /** What meets those who teleport past it. */
  intruders: z.enum(['nothing', 'attacked', 'expelled']).default('nothing'),
});
export type Lock = z.output<typeof lockSchema>;
export type Opening = Pick<Lock, keyof typeof opening>;

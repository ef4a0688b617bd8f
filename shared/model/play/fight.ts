import { z } from 'zod';
import { amount, count, list } from '../fields';
import { idSchema } from '../ids';
import { place, points, serial } from './fields';

const occupant = idSchema('occupants');

/** One creature of a group, counted from 1. */
const memberSchema = z.strictObject({ occupant, member: count });
export type Member = z.output<typeof memberSchema>;

const fightSchema = z.strictObject({
  round: count,
  foes: list(occupant),
  /** The characters who act before the foes. */
  first: list(serial),
  /** Who has had their turn in this round. */
  acted: list(serial),
  foesActed: list(memberSchema),
});
export type Fight = z.output<typeof fightSchema>;

export const FIGHT_FACTS = [
  /** With no fight, the one there is over. */
  z.strictObject({ kind: z.literal('fight'), place, fight: fightSchema.optional() }),
  /** What one creature has left, so that a later change of its level neither kills nor revives it. */
  z.strictObject({ kind: z.literal('wound'), ...memberSchema.shape, left: amount }),
  /** Format 1's blow to a whole group, which spills from each creature to the next. */
  z.strictObject({ kind: z.literal('health'), occupant, by: points }),
] as const;

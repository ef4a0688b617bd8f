import { z } from 'zod';
import { idSchema } from '../ids';
import { moment } from './fields';
import { belongingSchema } from './party';

export const LAYER_MARKS = [
  /** In an ancient layer `since` then, having come from `about`. */
  'descent',
  'holding',
  /** With `level` successes so far. */
  'escaping',
  'tried-escape',
  'asked-layer',
  'exit-burnt',
  'trapped',
  /** The GM has said that they are not trapped yet. */
  'reprieved',
  /** By the creature `about`. */
  'swept',
] as const;

/** These belong to the person, and not to the dataform. */
const LASTING_MARKS = [
  /** At the vertice `about`, where their `things` lie. */
  'plugged-in',
  'intellect-eased',
  'next-eased',
] as const;

export const VENTURE_MARKS = [
  ...LAYER_MARKS,
  ...LASTING_MARKS,
  /** Came in body and all, so that no plug-in lets them out. */
  'bodiless',
  /** The source `about` has had its one roll. */
  'salvaged',
] as const;

export function outlastsDataform(mark: string | undefined): boolean {
  return LASTING_MARKS.some((each) => each === mark);
}

/** What those marks need of an effect. */
export const ventureFields = {
  /** It may have left the map since. */
  about: idSchema('nodes', 'frames', 'vertices', 'occupants', 'items').optional(),
  /** In the seconds that the character has lived. */
  since: moment.optional(),
  things: z.array(belongingSchema).optional(),
};

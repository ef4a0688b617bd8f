import { z } from 'zod';
import { flag, position, text } from './fields';
import { COLLECTIONS, idSchema } from './ids';

/** Free words on the map. */
export const captionSchema = z.strictObject({
  id: idSchema('captions'),
  text,
  /** The node it moves and prints with. */
  node: idSchema('nodes').optional(),
  /** Its centre, from the position of that node. */
  position,
  size: z.enum(['normal', 'large']).default('normal'),
  forPlayers: flag,
});
export type Caption = z.output<typeof captionSchema>;

/** One player's private metaphor. Nodes and frames hold their `looks` in it. */
export const planeSchema = z.strictObject({ id: idSchema('planes'), name: text, notes: text });
export type Plane = z.output<typeof planeSchema>;

/** The GM's word that a problem is meant. */
export const waiverSchema = z.strictObject({
  id: idSchema('waivers'),
  rule: z.string(),
  subjects: z.array(idSchema(...COLLECTIONS)),
  reason: text,
});
export type Waiver = z.output<typeof waiverSchema>;

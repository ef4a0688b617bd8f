import { z } from 'zod';
import { frameDrawing, nodeDrawing } from './drawing';
import {
  amount,
  common,
  count,
  flag,
  glitchSchema,
  level,
  list,
  lookSchema,
  position,
  qualitySchema,
  text,
} from './fields';
import { idSchema } from './ids';
import { lockSchema } from './locks';
import { intrusions, passageSchema } from './story';

export const nodeSchema = z.strictObject({
  id: idSchema('nodes'),
  ...common,
  /** Its place in the outline and the booklet. */
  order: amount.default(0),
  level,
  /** The origin that its frames are placed from. */
  position,
  real: flag.describe('A place in the real world, whose frames are areas'),
  intrusions,
  hearsay: text.describe('Leads, one on each line'),
  oddities: text.describe('What is never explained, one on each line'),
  theme: text,
  /** The voice that rules it. */
  voice: text,
  /** A super-node or layer: a label with no rules. */
  group: text,
  ancientLayer: flag,
  sealed: flag.describe('Meant to have no entry frame'),
  /** Locks every frame but the entry frames. */
  lock: lockSchema.optional(),
  qualities: list(qualitySchema),
  glitch: glitchSchema.optional(),
  looks: list(lookSchema),
  /** The highest frame number ever given here, so that none is given twice. */
  lastFrameNumber: amount.default(0),
  ...nodeDrawing,
});
export type MapNode = z.output<typeof nodeSchema>;

export const frameSchema = z.strictObject({
  id: idSchema('frames'),
  ...common,
  /** Absent on a loose frame. */
  node: idSchema('nodes').optional(),
  parent: idSchema('frames').optional(),
  /** Kept for good, so that an old printout stays right. */
  number: amount.default(0),
  /** Where it is listed, if not by its number. */
  order: amount.optional(),
  passages: list(passageSchema),
  intrusions,
  /** Absent where it is inherited from the node. */
  level: level.optional(),
  /** Its centre, from the position of its parent, or else of its node. */
  position,
  entry: flag.describe('Marked as an entry frame by hand'),
  goal: flag,
  transparent: flag,
  oneWaySight: flag.describe('Can be seen into, but not out of'),
  lock: lockSchema.optional(),
  environment: text,
  features: list(z.string()),
  qualities: list(qualitySchema),
  glitch: glitchSchema.optional(),
  /** How many frames this one disc stands for. */
  count,
  /** The same, in a word such as “hundreds”. */
  countText: text,
  allAdjacent: flag.describe('The frames stacked or nested here are all adjacent to each other'),
  moving: flag,
  cramped: flag.describe('Too small for large vehicles'),
  /** When it will be deleted or change. */
  countdown: text,
  /** The faction that holds it. */
  heldBy: text,
  /** A forced one-way trip out. */
  ejects: z.strictObject({ to: idSchema('frames'), when: text }).optional(),
  looks: list(lookSchema),
  ...frameDrawing,
});
export type Frame = z.output<typeof frameSchema>;

import { z } from 'zod';
import { linkDrawing } from './drawing';
import { amount, common, flag, glitchSchema, level, list, steps, text } from './fields';
import { idSchema, isA, type FrameId, type NodeId, type PlaceId } from './ids';
import { hazardSchema, lockSchema, opening } from './locks';

export const BARRIER_STATES = ['open', 'closed', 'locked', 'destroyed', 'wall'] as const;
export type BarrierState = (typeof BARRIER_STATES)[number];

export const sideSchema = z.strictObject({
  state: z.enum(BARRIER_STATES).default('closed'),
  /** Absent where it is that of the frame being entered. */
  level: level.optional(),
  hidden: flag,
  transparent: flag,
  ...opening,
  hazard: hazardSchema.optional(),
  appearance: text,
  /** What opens it when it is only closed: a button, a password, a puzzle. */
  input: text,
  inputTime: text,
  /** Where it does not stay open for just one round. */
  staysOpen: text,
  /** Creatures or vehicles that cross without an action. */
  passFree: text,
});
/** A barrier as travellers meet it from one of its frames. */
export type Side = z.output<typeof sideSchema>;

export const barrierSchema = z.strictObject({
  id: idSchema('barriers'),
  from: idSchema('frames'),
  to: idSchema('frames'),
  ...common,
  ...sideSchema.shape,
  /** The side met going from `to` to `from`, where it differs. */
  back: sideSchema.optional(),
  oneWay: flag.describe('Passable only from `from` to `to`'),
  damaged: flag,
  glitch: glitchSchema.optional(),
  mobile: flag,
  /** When it exists, if not always: on request, in one layout, after following a path. */
  condition: text,
  ...linkDrawing,
});
export type Barrier = z.output<typeof barrierSchema>;
export type Direction = 'forward' | 'back';

export const DIRECTIONS: readonly Direction[] = ['forward', 'back'];

export function framesOfCrossing(barrier: Barrier, direction: Direction): [FrameId, FrameId] {
  return direction === 'forward' ? [barrier.from, barrier.to] : [barrier.to, barrier.from];
}

export function isSolid(state: BarrierState): state is 'wall' | 'destroyed' {
  return state === 'wall' || state === 'destroyed';
}

export function directionFrom(barrier: Barrier, frame: FrameId | NodeId | undefined): Direction {
  return barrier.from === frame ? 'forward' : 'back';
}

export function sideOf(barrier: Barrier, direction: Direction): Side {
  return direction === 'back' && barrier.back ? barrier.back : barrier;
}

export const conduitEndSchema = z.strictObject({
  frame: idSchema('frames').optional(),
  /** A place with no frames to arrive in, such as an ancient layer. */
  node: idSchema('nodes').optional(),
  /** What lies at an end with neither frame nor node. */
  beyond: z.enum(['unexplored', 'bundle', 'random']).default('unexplored'),
  /** Words for that: “the Orchard”, “dozens”. */
  label: text,
  /** Whether travellers can leave by this end, come out of it, or both. */
  flow: z.enum(['both', 'departure', 'arrival']).default('both'),
  hidden: flag,
  lock: lockSchema.optional(),
  hazard: hazardSchema.optional(),
  appearance: text,
});
export type ConduitEnd = z.output<typeof conduitEndSchema>;

const discriminatorSchema = z.strictObject({
  test: text,
  /** Absent where it is the one key or item that `test` names. */
  testsFor: idSchema('keys', 'items').optional(),
  judged: flag.describe('The GM judges who passes, whatever the test names'),
  /** Each is an index into the conduit's `ends`. */
  pass: amount,
  fail: amount,
  apparent: amount,
});
export type Discriminator = z.output<typeof discriminatorSchema>;

export const DISCRIMINATOR_ROLES = ['pass', 'fail', 'apparent'] as const;

export const conduitSchema = z.strictObject({
  id: idSchema('conduits'),
  ...common,
  ends: z.array(conduitEndSchema),
  damage: z.enum(['bouncing', 'hurting']).optional(),
  discriminator: discriminatorSchema.optional(),
  wayIn: flag.describe('The party can come from beyond its unexplored end'),
  wayOut: flag.describe('Leaving by its unexplored end counts as getting home'),
  intermittent: flag,
  temporary: flag,
  kinked: flag,
  suppressed: flag,
  destroyed: flag,
  /** When it exists, if not always. */
  condition: text,
  ...linkDrawing,
});
export type Conduit = z.output<typeof conduitSchema>;

export function placeAtEnd(end: Pick<ConduitEnd, 'frame' | 'node'>): PlaceId | undefined {
  return end.frame ?? end.node;
}

export function isUnexplored(end: ConduitEnd): boolean {
  return end.frame === undefined && end.node === undefined;
}

/** What is at each end of a link. An unexplored end has nothing. */
export function placesJoinedBy(link: Barrier | Conduit): (PlaceId | undefined)[] {
  return isA(link, 'barriers') ? [link.from, link.to] : link.ends.map(placeAtEnd);
}

/** Whether there is an end to leave by and another to come out of. */
export function canBeTravelled({ ends }: Conduit): boolean {
  const departures = ends.filter((end) => end.flow !== 'arrival');
  const arrivals = ends.filter((end) => end.flow !== 'departure');
  return departures.some((from) => arrivals.some((to) => to !== from));
}

export const VERTICE_VARIANTS = [
  'broken',
  'mobile',
  'mobile-frame',
  'attenuated',
  'slow',
  'recording',
  'plug-in',
  'meat-drop',
  'faulty',
  'intermittent',
  'random-destination',
  'no-real-side',
  'guarded',
] as const;

export const verticeSchema = z.strictObject({
  id: idSchema('vertices'),
  ...common,
  /** Absent while its side in the datasphere is unplaced. */
  frame: idSchema('frames').optional(),
  level: level.optional(),
  direction: z.enum(['both', 'in', 'out']).default('both'),
  /** `mobile` is its real side moving, `mobile-frame` its side in the datasphere. */
  variants: list(z.enum(VERTICE_VARIANTS)),
  realSide: text,
  /** The area of a real place where its real side is. */
  standsIn: idSchema('frames').optional(),
  /** A keyed vertice has a lock with keys. */
  lock: lockSchema.optional(),
  /** Where it delivers travellers, if not into its own frame. */
  arrivesAt: idSchema('frames').optional(),
  timeIn: text,
  timeOut: text,
  capacity: amount.optional(),
  eased: steps.default(0),
  /** What would mend it. */
  repair: text,
  /** Its own decyphering menu. */
  decyphering: text,
});
export type Vertice = z.output<typeof verticeSchema>;

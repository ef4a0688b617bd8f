import {
  isIdOf,
  type BarrierId,
  type ConduitId,
  type FrameId,
  type PlaceId,
  type VerticeId,
} from '../../model/ids';
import type { BarrierState, ConduitEnd } from '../../model/links';
import type { AtlasMap } from '../../model/map';
import { isReal } from '../../model/real-world';
import type { Gate } from '../gates';
import type { HazardNumbers } from '../hazards';
import { isRumoured } from '../secrets';

/** Beyond the map: the real world, and the rest of the datasphere. */
export type Beyond = 'real' | 'unexplored';

/**
 * Where a way starts or ends. The middle of a conduit is a stop of its own, and so is that of a crowd
 * of frames that are all adjacent, so that many ends need not be paired. So is the open country
 * between real places.
 */
export type Stop = PlaceId | Beyond | ConduitId | `crowd in ${FrameId}` | 'overland';

/** What lets nobody by. An entry mark is `needless` where a vertice delivers, whose lock must hold. */
export type Obstacle = 'wall' | 'destroyed' | 'one-way' | 'dead' | 'needless';

/** One move in one direction. A trip through a conduit or a crowd is two: in, and out again. */
export interface Way {
  kind:
    'barrier' | 'conduit' | 'vertice' | 'crowd' | 'entry' | 'overland' | 'ejection' | 'redirection';
  /** A frame where no link is drawn: it is marked as an entry, is walked to, ejects, or holds a crowd. */
  via: BarrierId | ConduitId | VerticeId | FrameId;
  from: Stop;
  to: Stop;
  /** For a conduit, the index of the end that is passed. */
  end?: number;
  /** It lies wholly in the real world, where distance counts and actions do not. */
  real: boolean;
  /** With the key in hand. */
  actions: number;
  gate: Gate | undefined;
  hazard: HazardNumbers | undefined;
  obstacle: Obstacle | undefined;
  /** It, or a place that it joins, is only said to exist. */
  rumoured: boolean;
  /** It has to be noticed from this side. */
  hidden: boolean;
  /** It is left off the players' map. */
  secret: boolean;
}

/** Whether anyone can really go this way. */
export function isOpen({ obstacle, rumoured }: Way): boolean {
  return !obstacle && !rumoured;
}

/** It can happen, but nobody can plan on it. */
export function isForced({ kind }: Way): boolean {
  return kind === 'ejection' || kind === 'redirection';
}

/** Which way a vertice is passed: datascribing is an arrival, and realscribing a departure. */
export function isArrival(map: AtlasMap, { from }: Way): boolean {
  return from === 'real' || isReal(map, placeAtStop(from));
}

export function placeAtStop(stop: Stop): PlaceId | undefined {
  return isIdOf('frames', stop) || isIdOf('nodes', stop) ? stop : undefined;
}

/** The end of a conduit that a way passes. */
export function endPassed(map: AtlasMap, { via, end }: Way): ConduitEnd | undefined {
  return isIdOf('conduits', via) && end !== undefined ? map.conduits[via]?.ends[end] : undefined;
}

/** The hidden frame that a door or a crowd leads straight into. */
export function hiddenFrameAhead(map: AtlasMap, { kind, to }: Way): FrameId | undefined {
  const isDirect = kind === 'barrier' || kind === 'crowd' || kind === 'overland';
  return isDirect && isIdOf('frames', to) && map.frames[to]?.hidden ? to : undefined;
}

/** A way with no cost, lock or obstacle. */
export function freeWay(
  map: AtlasMap,
  kind: Way['kind'],
  via: Way['via'],
  from: Stop,
  to: Stop,
): Way {
  return {
    kind,
    via,
    from,
    to,
    real: isReal(map, via),
    actions: 0,
    gate: undefined,
    hazard: undefined,
    obstacle: undefined,
    rumoured: isRumoured(map, placeAtStop(from)) || isRumoured(map, placeAtStop(to)),
    hidden: false,
    secret: kind === 'ejection' || kind === 'redirection',
  };
}

/** One to pass, and one before that to open anything but a closed barrier of level 0. */
export function actionsToPass(state: BarrierState, level: number, locked: boolean): number {
  return locked || (state === 'closed' && level > 0) ? 2 : 1;
}

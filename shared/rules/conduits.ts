import type { FrameId } from '../model/ids';
import type { Conduit, ConduitEnd } from '../model/links';
import type { AtlasMap } from '../model/map';
import { frameLocks } from './frame-locks';
import { gateOf, lockNumbers, partOf, stops, type Gate, type LockNumbers } from './gates';
import { hazardNumbers, type HazardNumbers } from './hazards';
import { endLevel, FALLBACK_LEVEL } from './levels';
import { conduitTouchDifficulty } from './sensing';
import { letsArrive, letsDepart } from './transit';

export const KINK_HINDRANCE = 3;

/** The lock of one end, joined with that of its frame. */
export function endGate(
  map: AtlasMap,
  conduit: Conduit,
  end: ConduitEnd,
  move: 'arrival' | 'departure',
  entries?: ReadonlySet<FrameId>,
): Gate | undefined {
  const parts = end.frame ? frameLocks(map, end.frame, move, entries) : [];
  if (!stops(end.lock, move)) return gateOf(map, parts);
  const own = partOf(conduit.id, end.lock, endLevel(map, end) ?? FALLBACK_LEVEL);
  return gateOf(map, [own, ...parts], end.lock.level);
}

export interface ConduitEndNumbers {
  /** Absent, like every number that follows from it, at an unexplored end. */
  level: number | undefined;
  /** For the far end that a touch reveals first. Absent where that is unexplored. */
  touch: number | undefined;
  /** For each end that can be reached from here, by its index. */
  touches: { end: number; difficulty: number | undefined }[];
  departureLock: LockNumbers | undefined;
  arrivalLock: LockNumbers | undefined;
  hazard: HazardNumbers | undefined;
  /** What a damaged conduit deals to those who set out from here; a bouncing one allows a defense. */
  damage: number | undefined;
  notice: number | undefined;
}

export function conduitEndNumbers(
  map: AtlasMap,
  conduit: Conduit,
  end: ConduitEnd,
): ConduitEndNumbers {
  const level = endLevel(map, end);
  const lockOn = (move: 'arrival' | 'departure'): LockNumbers | undefined => {
    const gate = endGate(map, conduit, end, move);
    return gate && lockNumbers(map, gate);
  };
  const touches = conduit.ends.flatMap((far, index) => {
    if (far === end || !letsDepart(end) || !letsArrive(far)) return [];
    const farLevel = endLevel(map, far);
    const known = level !== undefined && farLevel !== undefined;
    return [
      { end: index, difficulty: known ? conduitTouchDifficulty(level, farLevel) : undefined },
    ];
  });
  const apparent = touches.filter((touch) => touch.end === conduit.discriminator?.apparent);
  const sensed = (apparent.length > 0 ? apparent : touches).flatMap((one) => one.difficulty ?? []);
  const ownLevel = end.lock?.level ?? level ?? FALLBACK_LEVEL;
  return {
    level,
    touch: sensed.length > 0 ? Math.min(...sensed) : undefined,
    touches,
    departureLock: letsDepart(end) ? lockOn('departure') : undefined,
    arrivalLock: letsArrive(end) ? lockOn('arrival') : undefined,
    hazard: end.hazard && hazardNumbers(end.hazard, ownLevel, end.lock !== undefined),
    damage: conduit.damage && letsDepart(end) ? level : undefined,
    notice: conduit.hidden || end.hidden ? level : undefined,
  };
}

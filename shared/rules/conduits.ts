import type { Conduit, ConduitEnd } from '../model/links';
import type { AtlasMap } from '../model/map';
import { lockNumbers, type LockNumbers } from './gates';
import type { HazardNumbers } from './hazards';
import { endLevel } from './levels';
import { conduitTouchDifficulty } from './sensing';
import { letsArrive, letsDepart } from './transit';
import { conduitWay } from './ways/link-ways';

export const KINK_HINDRANCE = 3;

export interface ConduitEndNumbers {
  /** Absent, like every number that follows from it, at an unexplored end. */
  level: number | undefined;
  /** For the far end that a touch reveals first. Absent where that is unexplored. */
  touch: number | undefined;
  /** For each end that can be reached from here, by its index. */
  touches: { end: number; difficulty: number | undefined }[];
  /** To set out from here. Absent where nobody can. */
  actions: number | undefined;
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
  const own = conduit.ends.indexOf(end);
  const departure = conduitWay(map, conduit, end, own, 'departure');
  const arrival = conduitWay(map, conduit, end, own, 'arrival');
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
  return {
    level,
    touch: sensed.length > 0 ? Math.min(...sensed) : undefined,
    touches,
    actions: departure.obstacle ? undefined : departure.actions,
    departureLock: departure.gate && lockNumbers(map, departure.gate),
    arrivalLock: arrival.gate && lockNumbers(map, arrival.gate),
    hazard: departure.hazard,
    damage: conduit.damage && letsDepart(end) ? level : undefined,
    notice: departure.hidden ? level : undefined,
  };
}

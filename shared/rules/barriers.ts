import type { FrameId } from '../model/ids';
import {
  framesOfCrossing,
  isSolid,
  sideOf,
  type Barrier,
  type BarrierState,
  type Direction,
} from '../model/links';
import type { AtlasMap } from '../model/map';
import { codebreakTime } from './bypass';
import type { Duration } from './durations';
import { frameLocks } from './frame-locks';
import { lockNumbers, type LockNumbers } from './gates';
import type { HazardNumbers } from './hazards';
import { barrierLevel, frameLevel } from './levels';
import { peerDifficulty, touchDifficulty } from './sensing';
import { barrierWay } from './ways/link-ways';

export interface BarrierNumbers {
  from: FrameId;
  to: FrameId;
  /** As written. A barrier that is only closed still has a `lock` if it leads into a locked frame. */
  state: BarrierState;
  level: number;
  /** Absent where there is no passing in this direction. A way in the real world has none of these three. */
  actions: number | undefined;
  touch: number | undefined;
  peer: number | undefined;
  /** Whether the far frame can be seen with no roll. */
  seeThrough: boolean;
  /** The difficulty of finding it, if it is hidden. */
  notice: number | undefined;
  lock: LockNumbers | undefined;
  hazard: HazardNumbers | undefined;
  repair: { difficulty: number; time: Duration } | undefined;
}

export function barrierNumbers(
  map: AtlasMap,
  barrier: Barrier,
  direction: Direction,
): BarrierNumbers {
  const side = sideOf(barrier, direction);
  const { state } = side;
  const [from, to] = framesOfCrossing(barrier, direction);
  const level = barrierLevel(map, barrier, direction);
  const { obstacle, actions, gate, hazard, real } = barrierWay(map, barrier, direction);
  const lockedAhead = state === 'locked' || frameLocks(map, to, 'arrival').length > 0;
  const farLevel = frameLevel(map, to);
  const seesOut = !map.frames[from]?.oneWaySight;
  return {
    from,
    to,
    state,
    level,
    actions: obstacle || real ? undefined : actions,
    touch: real
      ? undefined
      : touchDifficulty(farLevel, lockedAhead, isSolid(state) ? undefined : level),
    peer: real ? undefined : peerDifficulty(farLevel),
    seeThrough: seesOut && (side.transparent || map.frames[to]?.transparent === true),
    notice: side.hidden ? level : undefined,
    lock: gate && lockNumbers(map, gate),
    hazard,
    repair:
      barrier.damaged && !real && !isSolid(state)
        ? { difficulty: level, time: codebreakTime(level) }
        : undefined,
  };
}

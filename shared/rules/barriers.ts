import type { FrameId } from '../model/ids';
import { sideOf, type Barrier, type BarrierState, type Direction } from '../model/links';
import type { AtlasMap } from '../model/map';
import { codebreakTime } from './bypass';
import type { Duration } from './durations';
import { frameLocks } from './frame-locks';
import { gateOf, lockNumbers, type Gate, type LockNumbers } from './gates';
import { hazardNumbers, type HazardNumbers } from './hazards';
import { barrierLevel, frameLevel } from './levels';
import { peerDifficulty, touchDifficulty } from './sensing';

export const DIRECTIONS: readonly Direction[] = ['forward', 'back'];

export function framesOfCrossing(barrier: Barrier, direction: Direction): [FrameId, FrameId] {
  return direction === 'forward' ? [barrier.from, barrier.to] : [barrier.to, barrier.from];
}

export function isSolid(state: BarrierState): boolean {
  return state === 'wall' || state === 'destroyed';
}

export function isPassable(barrier: Barrier, direction: Direction): boolean {
  return !isSolid(sideOf(barrier, direction).state) && !(barrier.oneWay && direction === 'back');
}

/** The barrier's own lock, joined with those of the frames left and entered. */
export function barrierGate(
  map: AtlasMap,
  barrier: Barrier,
  direction: Direction,
  entries?: ReadonlySet<FrameId>,
): Gate | undefined {
  const side = sideOf(barrier, direction);
  const [from, to] = framesOfCrossing(barrier, direction);
  const parts = frameLocks(map, to, 'arrival', entries);
  parts.push(...frameLocks(map, from, 'departure', entries));
  if (side.state !== 'locked') return gateOf(map, parts);
  const level = barrierLevel(map, barrier, direction);
  return gateOf(map, [{ owner: barrier.id, level, opening: side }, ...parts], side.level);
}

/** One to pass, and one before that to open anything but a closed barrier of level 0. */
export function actionsToPass(state: BarrierState, level: number, locked: boolean): number {
  return locked || (state === 'closed' && level > 0) ? 2 : 1;
}

export interface BarrierNumbers {
  from: FrameId;
  to: FrameId;
  /** As written. A barrier that is only closed still has a `lock` if it leads into a locked frame. */
  state: BarrierState;
  level: number;
  /** Absent where there is no passing in this direction. */
  actions: number | undefined;
  touch: number;
  peer: number;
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
  const passable = isPassable(barrier, direction);
  const gate = passable ? barrierGate(map, barrier, direction) : undefined;
  const lockedAhead = state === 'locked' || frameLocks(map, to, 'arrival').length > 0;
  const farLevel = frameLevel(map, to);
  const seesOut = !map.frames[from]?.oneWaySight;
  return {
    from,
    to,
    state,
    level,
    actions: passable ? actionsToPass(state, level, gate !== undefined) : undefined,
    touch: touchDifficulty(farLevel, lockedAhead, isSolid(state) ? undefined : level),
    peer: peerDifficulty(farLevel),
    seeThrough: seesOut && (side.transparent || map.frames[to]?.transparent === true),
    notice: side.hidden ? level : undefined,
    lock: gate && lockNumbers(map, gate),
    hazard: passable && side.hazard ? hazardNumbers(side.hazard, level, !!gate) : undefined,
    repair:
      barrier.damaged && !isSolid(state)
        ? { difficulty: level, time: codebreakTime(level) }
        : undefined,
  };
}

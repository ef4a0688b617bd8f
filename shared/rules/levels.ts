import { clamp } from '../geometry/points';
import { isIdOf, type FrameId, type NodeId } from '../model/ids';
import {
  sideOf,
  type Barrier,
  type ConduitEnd,
  type Direction,
  type Vertice,
} from '../model/links';
import type { AtlasMap } from '../model/map';

/** The level of what has none to inherit: a loose frame, an unplaced vertice. */
export const FALLBACK_LEVEL = 1;
export const HIGHEST_DIFFICULTY = 10;

/** A frame's own level, else its node's. A nested frame takes nothing from its parent. */
export function frameLevel(map: AtlasMap, frameId: FrameId | undefined): number {
  const frame = frameId && map.frames[frameId];
  return frame?.level ?? (frame?.node && map.nodes[frame.node]?.level) ?? FALLBACK_LEVEL;
}

export function levelOfPlace(map: AtlasMap, place: FrameId | NodeId): number {
  return isIdOf('nodes', place)
    ? (map.nodes[place]?.level ?? FALLBACK_LEVEL)
    : frameLevel(map, place);
}

/** A barrier's own level, else that of the frame being entered. */
export function barrierLevel(map: AtlasMap, barrier: Barrier, direction: Direction): number {
  const entered = direction === 'forward' ? barrier.to : barrier.from;
  return sideOf(barrier, direction).level ?? frameLevel(map, entered);
}

export function verticeLevel(map: AtlasMap, vertice: Vertice): number {
  return vertice.level ?? frameLevel(map, vertice.frame);
}

/** Dice can give more or less than any level. */
export function levelRolled(total: number): number {
  return clamp(total, 0, 10);
}

export function targetNumber(difficulty: number): number {
  return 3 * difficulty;
}

/** As the game writes it: `6 (18)`. */
export function writeDifficulty(difficulty: number): string {
  return `${difficulty} (${targetNumber(difficulty)})`;
}

/** Hindering may push a difficulty past 10, which matters to kicking, so only 0 is a limit. */
export function hindered(difficulty: number, steps: number): number {
  return Math.max(0, difficulty + steps);
}

export function eased(difficulty: number, steps: number): number {
  return hindered(difficulty, -steps);
}

export function succeeds(roll: number, difficulty: number): boolean {
  return roll >= targetNumber(difficulty);
}

/** A conduit has no level of its own: each end has that of its frame. An unexplored end has none. */
export function endLevel(map: AtlasMap, end: ConduitEnd): number | undefined {
  if (end.frame) return frameLevel(map, end.frame);
  return end.node && map.nodes[end.node]?.level;
}

/** As `writeDifficulty`, flagging one that is off the scale. */
export function rollAt(difficulty: number): string {
  if (difficulty === 0) return '0 (no roll)';
  return writeDifficulty(difficulty) + (difficulty > HIGHEST_DIFFICULTY ? ', above 10' : '');
}

export function rollsAt(difficulties: readonly number[]): string {
  const last = difficulties.at(-1);
  if (last === undefined) return 'no roll';
  if (last === 1) return `1 roll at ${writeDifficulty(1)}`;
  return `${difficulties.length} rolls, ${writeDifficulty(1)} to ${writeDifficulty(last)}`;
}

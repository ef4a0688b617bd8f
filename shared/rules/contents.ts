import type { Occupant } from '../model/contents';
import type { Vertice } from '../model/links';
import type { AtlasMap } from '../model/map';
import { numbersOfLocks, partOf, type LockNumbers } from './gates';
import { eased, frameLevel, verticeLevel } from './levels';

export interface VerticeNumbers {
  level: number;
  /** The understanding numenera roll that works it. */
  operate: number;
  timeIn: string;
  timeOut: string;
  lock: LockNumbers | undefined;
  /** The Intellect defense against a glitch, on a faulty one. */
  fault: number | undefined;
  notice: number | undefined;
}

export function verticeNumbers(map: AtlasMap, vertice: Vertice): VerticeNumbers {
  const level = verticeLevel(map, vertice);
  const usualTime = vertice.variants.includes('slow') ? 'minutes to days' : '1 round';
  return {
    level,
    operate: eased(level, vertice.eased),
    timeIn: vertice.timeIn || usualTime,
    timeOut: vertice.timeOut || usualTime,
    lock: vertice.lock && numbersOfLocks(map, [partOf(vertice.id, vertice.lock, level)]),
    fault: vertice.variants.includes('faulty') ? level : undefined,
    notice: vertice.hidden ? level : undefined,
  };
}

export interface OccupantNumbers {
  level: number;
  health: number;
  damage: number;
  armor: number;
}

export function occupantNumbers(map: AtlasMap, occupant: Occupant): OccupantNumbers {
  const nodeLevel = occupant.frame ? undefined : occupant.node && map.nodes[occupant.node]?.level;
  const level = occupant.level ?? nodeLevel ?? frameLevel(map, occupant.frame);
  return {
    level,
    health: occupant.health ?? 3 * level,
    damage: occupant.damage ?? level,
    armor: occupant.armor ?? 0,
  };
}

import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import type { Key } from '../model/contents';
import type { KeyId } from '../model/ids';
import { DIRECTIONS, sideOf } from '../model/links';
import type { Lock } from '../model/locks';
import type { AtlasMap } from '../model/map';
import { partOf, type GatePart, type LockOwner } from './gates';
import { barrierLevel, endLevel, FALLBACK_LEVEL, frameLevel, verticeLevel } from './levels';

// Kept by collection, so that typing a key's name does not search a large map at each stroke.
const lockedBarriers = memoise((barriers: AtlasMap['barriers']) =>
  Object.values(barriers).filter(
    ({ state, back }) => state === 'locked' || back?.state === 'locked',
  ),
);
const lockedFrames = memoise((frames: AtlasMap['frames']) =>
  Object.values(frames).filter((frame) => frame.lock),
);

/** Every lock on the map as the GM wrote it. A barrier gives one for each locked side. */
const locksOf = memoise((map: AtlasMap): readonly GatePart[] => {
  const parts: GatePart[] = [];
  const add = (owner: LockOwner, lock: Lock, level: number): void => {
    parts.push(partOf(owner, lock, level));
  };
  for (const barrier of lockedBarriers(map.barriers)) {
    if (barrier.rumoured) continue;
    for (const direction of barrier.oneWay ? (['forward'] as const) : DIRECTIONS) {
      const opening = sideOf(barrier, direction);
      if (opening.state !== 'locked') continue;
      parts.push({ owner: barrier.id, level: barrierLevel(map, barrier, direction), opening });
    }
  }
  for (const { id, lock, level, rumoured } of Object.values(map.nodes)) {
    if (lock && !rumoured) add(id, lock, level);
  }
  for (const { id, lock, rumoured } of lockedFrames(map.frames)) {
    if (lock && !rumoured) add(id, lock, frameLevel(map, id));
  }
  for (const { id, ends, rumoured } of Object.values(map.conduits)) {
    for (const end of ends) {
      if (end.lock && !rumoured) add(id, end.lock, endLevel(map, end) ?? FALLBACK_LEVEL);
    }
  }
  for (const vertice of Object.values(map.vertices)) {
    if (vertice.lock && !vertice.rumoured) {
      add(vertice.id, vertice.lock, verticeLevel(map, vertice));
    }
  }
  return parts;
});

export const locksByKey = memoise((map: AtlasMap): ReadonlyMap<KeyId, readonly GatePart[]> =>
  groupBy(locksOf(map), (part) => part.opening.keys),
);

export function ownersOf(parts: readonly GatePart[]): LockOwner[] {
  return [...new Set(parts.map((part) => part.owner))];
}

export interface KeyNumbers {
  /** Its own, else that of the first lock it opens. */
  level: number | undefined;
  opens: LockOwner[];
}

export function keyNumbers(map: AtlasMap, key: Key): KeyNumbers {
  const locks = locksByKey(map).get(key.id) ?? [];
  return { level: key.level ?? locks[0]?.level, opens: ownersOf(locks) };
}

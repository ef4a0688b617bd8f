import type { KeyId } from '../model/ids';
import { appended } from './appended';
import type { Passage, Place } from './graph';
import type { Unlocking } from './unlocking';
import { circuits } from './walks';

/** Keys that can only be fetched with each other's help, or one that needs itself. */
export interface KeyRing {
  /** The first is needed at `entrance`. */
  keys: [KeyId, ...KeyId[]];
  /** The lock at which travellers first come up against the ring. */
  entrance: Passage;
  locks: Passage[];
}

/** A key as one more thing to get to, numbered after the places. */
interface Sought {
  index: number;
  key: KeyId;
  place: Place;
}

/** A key depends on its place, and a place on the way to it. A ring is a circle of such needs. */
export function keyRings({ deadlocks, firstWayTo, placeOfKey }: Unlocking): KeyRing[] {
  if (deadlocks.length === 0) return [];
  const sought = new Map<KeyId, Sought>();
  for (const [key, place] of placeOfKey)
    sought.set(key, { index: firstWayTo.length + sought.size, key, place });
  const dependsOn = (thing: Place | Sought): (Place | Sought)[] => {
    if ('key' in thing) return [thing.place];
    const way = firstWayTo[thing.index];
    let needed: (Place | Sought)[] = way ? [way.passage.from] : [];
    for (const key of way?.keys ?? []) {
      const other = sought.get(key);
      if (other) needed = appended(needed, other);
    }
    return needed;
  };
  const starts = deadlocks.map((passage) => passage.to);
  const groupOf = circuits<Place | Sought>(starts, dependsOn, firstWayTo.length + sought.size);

  const rings = new Map<(Place | Sought)[], KeyRing>();
  for (const entrance of deadlocks) {
    const group = groupOf(entrance.to);
    if (!group || rings.has(group)) continue;
    const inRing = (key: KeyId): boolean => {
      const thing = sought.get(key);
      return thing !== undefined && groupOf(thing) === group;
    };
    const first = firstWayTo[entrance.to.index]?.keys.find(inRing);
    if (!first) continue;
    const ring: KeyRing = { keys: [first], entrance, locks: [] };
    for (const thing of group) {
      if ('key' in thing) {
        if (thing.key !== first) ring.keys.push(thing.key);
        continue;
      }
      const way = firstWayTo[thing.index];
      if (way?.keys.some(inRing)) ring.locks = appended(ring.locks, way.passage);
    }
    rings.set(group, ring);
  }
  return [...rings.values()];
}

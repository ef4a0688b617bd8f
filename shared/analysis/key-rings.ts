import type { KeyId } from '../model/ids';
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

/** A key depends on its place, and a place on the way to it. A ring is a circle of such needs. */
export function keyRings({ deadlocks, firstWayTo, placeOfKey }: Unlocking): KeyRing[] {
  const dependsOn = (thing: Place | KeyId): (Place | KeyId)[] => {
    if (typeof thing === 'string') {
      const place = placeOfKey.get(thing);
      return place ? [place] : [];
    }
    const way = firstWayTo[thing.index];
    return way ? [way.passage.from, ...way.keys] : [];
  };
  const starts = deadlocks.map((passage) => passage.to);
  const groupOf = circuits<Place | KeyId>(starts, dependsOn);

  const rings = new Map<(Place | KeyId)[], KeyRing>();
  for (const entrance of deadlocks) {
    const group = groupOf(entrance.to);
    if (!group || rings.has(group)) continue;
    const inRing = (key: KeyId): boolean => groupOf(key) === group;
    const first = firstWayTo[entrance.to.index]?.keys.find(inRing);
    if (!first) continue;
    const ring: KeyRing = { keys: [first], entrance, locks: [] };
    for (const thing of group) {
      if (typeof thing === 'string') {
        if (thing !== first) ring.keys.push(thing);
        continue;
      }
      const way = firstWayTo[thing.index];
      if (way?.keys.some(inRing)) ring.locks.push(way.passage);
    }
    rings.set(group, ring);
  }
  return [...rings.values()];
}

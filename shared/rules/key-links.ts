import { isIdOf, type ElementId, type KeyId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { barrierGate, DIRECTIONS } from './barriers';
import { frameOfKey } from './key-places';
import { locksByKey, ownersOf } from './keys';

/** The keys that open an element. For a barrier, those of the locked frames beside it too. */
export function keysTo(map: AtlasMap, id: ElementId): KeyId[] {
  const element = findElement(map, id);
  if (!element) return [];
  const locks =
    'from' in element
      ? DIRECTIONS.map((direction) => barrierGate(map, element, direction))
      : 'ends' in element
        ? element.ends.map((end) => end.lock)
        : ['lock' in element ? element.lock : undefined];
  return [...new Set(locks.flatMap((lock) => lock?.keys ?? []))];
}

/** What to light up for a key: its locks. For a lock: its keys and the frames where they are. */
export function keyLinks(map: AtlasMap, id: ElementId): ElementId[] {
  if (isIdOf('keys', id)) return ownersOf(locksByKey(map).get(id) ?? []);
  return keysTo(map, id).flatMap((keyId) => {
    const key = map.keys[keyId];
    const frame = key && frameOfKey(map, key);
    return frame ? [keyId, frame] : [keyId];
  });
}

import { isA, isIdOf, type ElementId, type KeyId } from '../model/ids';
import { DIRECTIONS } from '../model/links';
import { findElement, type AtlasMap } from '../model/map';
import { frameOfKey } from './key-places';
import { locksByKey, ownersOf } from './keys';
import { barrierWay } from './ways/link-ways';

/** The keys that open an element. For a barrier, those of the locked frames beside it too. */
export function keysTo(map: AtlasMap, id: ElementId): KeyId[] {
  const element = findElement(map, id);
  if (!isA(element, 'nodes', 'frames', 'barriers', 'conduits', 'vertices')) return [];
  const locks = isA(element, 'barriers')
    ? DIRECTIONS.map((direction) => barrierWay(map, element, direction).gate)
    : (isA(element, 'conduits') ? element.ends : [element]).map(({ lock }) => lock);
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

import { repeatCounter } from '../base/repeats';
import { hashText } from '../dice/hash';
import { fingerprintsOf } from '../model/fingerprint';
import { collectionOf, KINDS, type ElementId } from '../model/ids';
import { allElements, findElement, type AtlasMap, type MapElement } from '../model/map';
import { nameKey } from '../outline/escapes';

export function shortHash(text: string): string {
  return hashText(text).toString(36) + hashText(text, 1).toString(36);
}

/** What a thing is known by: a link by its ends, and anything else by its name and its node. */
function describe(map: AtlasMap, element: MapElement, refOf: (id?: ElementId) => string): string {
  if ('from' in element) return [element.from, element.to].map(refOf).sort().join();
  if ('ends' in element) {
    return element.ends
      .map((end) => refOf(end.frame ?? end.node))
      .sort()
      .join();
  }
  if ('rule' in element) return element.rule + element.subjects.map(refOf).join();
  const name = nameKey('name' in element ? element.name : element.text);
  const frame = 'frame' in element && element.frame ? findElement(map, element.frame) : undefined;
  // A key is the same key wherever it is moved to; a creature's name may recur in every frame.
  if (frame && !('use' in element)) return `${refOf(frame.id)} ${name}`;
  return `${refOf('node' in element ? element.node : undefined)} ${name}`;
}

/** A name for each element that stays the same when its source is edited and read again. */
export function refsOf(
  map: AtlasMap,
  given: ReadonlyMap<ElementId, string> = new Map(),
): Map<ElementId, string> {
  const refs = new Map<ElementId, string>();
  const nthOf = repeatCounter();
  const refOf = (id?: ElementId): string => (id && refs.get(id)) ?? '';
  // Collections come in an order in which each refers only to those before it.
  for (const element of allElements(map)) {
    const known = given.get(element.id) ?? describe(map, element, refOf);
    const key = `${KINDS[collectionOf(element.id)]} ${known}`;
    refs.set(element.id, shortHash(`${nthOf(key)} ${key}`));
  }
  return refs;
}

/** Marks every element of a map still being built with where it came from. */
export function stampOrigins(
  map: AtlasMap,
  source: string,
  refs: ReadonlyMap<ElementId, string>,
): void {
  for (const element of allElements(map)) {
    if (!('pinned' in element)) continue;
    const ref = refs.get(element.id) ?? '';
    element.origin = { source, ref, made: fingerprintsOf(element), rolls: [] };
  }
  map.imported = { [source]: [...refs.values()] };
}

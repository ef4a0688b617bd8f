import { isA, isIdOf, type ElementId, type NodeId, type PlaceId } from './ids';
import { placeAtEnd, placesJoinedBy } from './links';
import { containerOf } from './lookup';
import { findElement, withKind, type AtlasMap } from './map';
import { goesWithTarget, referencesOf } from './references';

/** What an element is directly in, or is carried by. For a link, its first end. */
export function holderOf(map: AtlasMap, id: ElementId): ElementId | undefined {
  const found = findElement(map, id);
  if (!found) return undefined;
  const { kind, element } = withKind(found);
  switch (kind) {
    case 'frames':
      return containerOf(element);
    case 'barriers':
    case 'conduits':
      return placesJoinedBy(element).find(Boolean);
    case 'vertices':
      return element.frame;
    case 'keys':
    case 'items':
      return element.carrier ?? element.frame;
    case 'occupants':
      return element.frame ?? element.node;
    case 'captions':
      return element.node;
    case 'nodes':
    case 'chapters':
    case 'planes':
    case 'waivers':
      return undefined;
  }
}

/** The nodes and frames at which to look for an element: itself, its ends, or what holds it. */
export function placesOf(map: AtlasMap, id: ElementId): PlaceId[] {
  const element = findElement(map, id);
  if (!element) return [];
  if (isIdOf('nodes', id) || isIdOf('frames', id)) return [id];
  if (isA(element, 'conduits')) return element.ends.flatMap((end) => placeAtEnd(end) ?? []);
  if (isA(element, 'vertices') && !element.frame && element.standsIn) return [element.standsIn];
  const holders = referencesOf(element).filter(goesWithTarget);
  return holders.flatMap(({ target }) => placesOf(map, target));
}

/** The node of each of those places. A loose frame has none. */
export function nodesAt(map: AtlasMap, ids: readonly ElementId[]): (NodeId | undefined)[] {
  return ids
    .flatMap((id) => placesOf(map, id))
    .map((id) => (isIdOf('nodes', id) ? id : map.frames[id]?.node));
}

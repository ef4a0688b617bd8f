import { isIdOf, type ElementId, type NodeId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { goesWithTarget, referencesOf } from '../model/references';
import { shifted, type Box } from '../geometry/boxes';
import { boxOf, CARD_EXTENT, worldPosition, type BoxId } from './extents';

/** The nodes and frames at which to look for an element: itself, its ends, or what holds it. */
export function placesOf(map: AtlasMap, id: ElementId): BoxId[] {
  const element = findElement(map, id);
  if (!element) return [];
  if (isIdOf('nodes', id) || isIdOf('frames', id)) return [id];
  if ('ends' in element) return element.ends.flatMap((end) => end.frame ?? end.node ?? []);
  const holders = referencesOf(element).filter(goesWithTarget);
  return holders.flatMap(({ target }) => placesOf(map, target));
}

/** The node of each of those places. A loose frame has none. */
export function nodesAt(map: AtlasMap, ids: readonly ElementId[]): (NodeId | undefined)[] {
  return ids
    .flatMap((id) => placesOf(map, id))
    .map((id) => (isIdOf('nodes', id) ? id : map.frames[id]?.node));
}

export function boxesAround(map: AtlasMap, id: ElementId): Box[] {
  if (isIdOf('captions', id)) return [shifted(CARD_EXTENT, worldPosition(map, id))];
  return placesOf(map, id).map((place) => boxOf(map, place));
}

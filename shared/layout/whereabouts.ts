import { isIdOf, type ElementId } from '../model/ids';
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

export function boxesAround(map: AtlasMap, id: ElementId): Box[] {
  if (isIdOf('captions', id)) return [shifted(CARD_EXTENT, worldPosition(map, id))];
  return placesOf(map, id).map((place) => boxOf(map, place));
}

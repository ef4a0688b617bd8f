import type { ElementId } from '../../shared/model/ids';
import { containerOf } from '../../shared/model/lookup';
import { findElement, type AtlasMap } from '../../shared/model/map';

/** What an element is directly in, or is carried by. For a link, its first end. */
export function placeOf(map: AtlasMap, id: ElementId): ElementId | undefined {
  const element = findElement(map, id);
  if (!element) return undefined;
  if ('number' in element) return containerOf(element);
  if ('from' in element) return element.from;
  if ('ends' in element) return element.ends.map((end) => end.frame ?? end.node).find(Boolean);
  if ('carrier' in element && element.carrier) return element.carrier;
  if ('frame' in element && element.frame) return element.frame;
  return 'node' in element ? element.node : undefined;
}

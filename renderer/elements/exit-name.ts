import { endName } from '../../shared/describe/conduit-facts';
import { isA, type ElementId } from '../../shared/model/ids';
import { placeAtEnd } from '../../shared/model/links';
import { findElement, nameOf, type AtlasMap } from '../../shared/model/map';

/** An element as it is listed in a place. A link is named for where it leads from there. */
export function nameSeenFrom(map: AtlasMap, id: ElementId, here: ElementId | undefined): string {
  const element = findElement(map, id);
  if (isA(element, 'barriers')) {
    if (element.from === here) return `To ${nameOf(map, element.to)}`;
    return `${element.oneWay ? 'From' : 'To'} ${nameOf(map, element.from)}`;
  }
  if (isA(element, 'conduits')) {
    const others = element.ends.filter((end) => placeAtEnd(end) !== here);
    if (others.length === 0) return nameOf(map, id);
    const way = others.every((end) => end.flow === 'departure') ? 'From' : 'To';
    return `${way} ${others.map((end) => endName(map, end)).join(', ')}`;
  }
  return nameOf(map, id);
}

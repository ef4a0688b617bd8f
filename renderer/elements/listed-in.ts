import { isIdOf, type ElementId } from '../../shared/model/ids';
import {
  barriersAt,
  captionsOf,
  childrenOf,
  conduitsAt,
  itemsWith,
  keysWith,
  occupantsIn,
  storyOrder,
  verticesIn,
} from '../../shared/model/lookup';
import type { AtlasMap } from '../../shared/model/map';

/** What the outline lists inside an element, or with none, at the top. */
export function listedIn(map: AtlasMap, id: ElementId | undefined): { id: ElementId }[] {
  if (id === undefined) {
    return [
      ...storyOrder(map),
      ...childrenOf(map, id),
      ...verticesIn(map, id),
      ...occupantsIn(map, id),
      ...keysWith(map, id),
      ...itemsWith(map, id),
      ...captionsOf(map, id),
    ];
  }
  if (isIdOf('nodes', id)) {
    return [
      ...childrenOf(map, id),
      ...conduitsAt(map, id),
      ...occupantsIn(map, id),
      ...captionsOf(map, id),
    ];
  }
  if (isIdOf('frames', id)) {
    return [
      ...childrenOf(map, id),
      ...barriersAt(map, id),
      ...conduitsAt(map, id),
      ...verticesIn(map, id),
      ...occupantsIn(map, id),
      ...keysWith(map, id),
      ...itemsWith(map, id),
    ];
  }
  return isIdOf('occupants', id) ? [...keysWith(map, id), ...itemsWith(map, id)] : [];
}

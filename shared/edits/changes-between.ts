import { isEqual } from 'es-toolkit';
import { COLLECTIONS, idsOf, isIdOf, type ElementId } from '../model/ids';
import { changedIds } from '../model/lineage';
import { recordOf, type AtlasMap } from '../model/map';

/** What an edit added, changed or removed. A node is left out where it only counted a frame. */
export function changedBetween(before: AtlasMap, after: AtlasMap): ElementId[] {
  const isCounting = (id: ElementId): boolean =>
    isIdOf('nodes', id) &&
    isEqual(
      { ...before.nodes[id], lastFrameNumber: 0 },
      { ...after.nodes[id], lastFrameNumber: 0 },
    );
  return COLLECTIONS.flatMap((collection) =>
    idsOf(collection, changedIds(recordOf(before, collection), recordOf(after, collection))),
  ).filter((id) => !isCounting(id));
}

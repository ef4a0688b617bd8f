import type { NextEdit } from '../../edits/edit';
import { place } from '../../edits/move';
import { arrange } from '../../layout/arrange';
import { extentOf, worldPosition } from '../../layout/extents';
import { freeSpots } from '../../layout/free-spot';
import type { FrameId } from '../../model/ids';
import { framesOf, nodesInOrder } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { MapNode } from '../../model/places';

/** Lays out the real place that has been added since `before`, in free space near the way in. Nothing else moves. */
export function placeTown(before: AtlasMap, entry: FrameId): NextEdit[] {
  const added = (map: AtlasMap): MapNode[] =>
    nodesInOrder(map).filter(({ id }) => !before.nodes[id]);
  const areas = (map: AtlasMap): FrameId[] =>
    added(map).flatMap((town) => framesOf(map, town.id).map(({ id }) => id));
  const spotFor = freeSpots(before, undefined);
  const near = worldPosition(before, entry);
  return [
    (map) => place(areas(map).length > 1 ? arrange(map, areas(map)) : []),
    (map) =>
      place(added(map).map(({ id }) => ({ id, position: spotFor(extentOf(map, id), near) }))),
  ];
}

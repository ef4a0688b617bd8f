import type { Point } from '../geometry/points';
import { freezeMap } from '../model/freeze';
import type { CaptionId, FrameId, NodeId } from '../model/ids';
import { findElement, putElement, type AtlasMap } from '../model/map';

export type PlacedId = NodeId | FrameId | CaptionId;

/** A position relative to the element's container, as the map stores it. */
export interface Placement {
  id: PlacedId;
  position: Point;
}

/** For a map that is not open yet. An open one changes through the edit `place`. */
export function withPlacements(map: AtlasMap, placements: readonly Placement[]): AtlasMap {
  const placed = {
    ...map,
    nodes: { ...map.nodes },
    frames: { ...map.frames },
    captions: { ...map.captions },
  };
  for (const { id, position } of placements) {
    const element = findElement(map, id);
    if (element) putElement(placed, { ...element, position });
  }
  return freezeMap(placed);
}

import { inflate, overlaps, shifted, union, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { isIdOf } from '../model/ids';
import { childrenOf, containerOf, nodesInOrder, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import {
  boxOf,
  SEAT_EXTENT,
  enclose,
  extentOf,
  kindOfBox,
  worldPosition,
  type BoxId,
  type Placed,
} from './extents';
import { SEAT, GAP, NEST, NODE } from './metrics';
import { Seating } from './seating';

/** What sits directly in a container. The map itself holds nodes and loose frames. */
export function contentsOf(map: AtlasMap, container: ContainerId): readonly Placed[] {
  return container
    ? childrenOf(map, container)
    : [...nodesInOrder(map), ...childrenOf(map, undefined)];
}

export function gapIn(container: ContainerId): Point {
  return container ? GAP : { x: NODE.gap, y: NODE.gap };
}

/** Tells whether a container could grow round a new box without running into a neighbour. */
function roomToGrow(map: AtlasMap, container: BoxId): (box: Box) => boolean {
  const frame = isIdOf('frames', container) ? map.frames[container] : undefined;
  const own = boxOf(map, container);
  const neighbours = contentsOf(map, frame && containerOf(frame))
    .map(({ id }) => boxOf(map, id))
    .filter((box) => !overlaps(box, own));
  const origin = worldPosition(map, container);
  const children = union(childrenOf(map, container).map(({ id }) => boxOf(map, id)));
  const inside = children ? [children] : [];
  return (box) => {
    const after = inflate(enclose(kindOfBox(container), [...inside, shifted(box, origin)]), 8);
    return !neighbours.some((neighbour) => overlaps(after, neighbour));
  };
}

/** Finds room for one thing after another in a container, moving nothing that is there. */
export function freeSpots(
  map: AtlasMap,
  container: ContainerId,
): (extent: Box, near?: Point) => Point {
  const seating = new Seating();
  const contents = contentsOf(map, container);
  for (const { id, position } of contents) seating.take(shifted(extentOf(map, id), position));
  const gap = gapIn(container);
  const preferred = container && roomToGrow(map, container);
  return (extent, near) => {
    // Where the GM points, a tight fit will do. Otherwise keep to the usual rows and columns.
    if (near)
      return seating.settle(
        extent,
        near,
        { x: gap.x / 2, y: gap.y / 2 },
        {
          x: Math.max(extent.width / 8, (SEAT.width + GAP.x) / 4),
          y: Math.max(extent.height / 8, (SEAT.height + GAP.y) / 4),
        },
        preferred,
      );
    // The first frame in another sits low, so that its parent grows as much upwards as downwards.
    const first = contents[0]?.position ?? {
      x: 0,
      y: container && isIdOf('frames', container) ? NEST.header / 2 : 0,
    };
    const stride = { x: extent.width + gap.x, y: extent.height + gap.y };
    return seating.settle(extent, contents.at(-1)?.position ?? first, gap, stride, preferred);
  };
}

/** A position, relative to the container, for a new frame or an empty node. */
export function freeSpot(
  map: AtlasMap,
  container: ContainerId,
  near?: Point,
  kind: 'frame' | 'node' = 'frame',
): Point {
  return freeSpots(map, container)(kind === 'frame' ? SEAT_EXTENT : enclose('node', []), near);
}

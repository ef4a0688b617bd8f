import { groupBy } from '../base/group-by';
import { inflate, shifted, union, type Box } from '../geometry/boxes';
import { plus, type Point } from '../geometry/points';
import {
  isA,
  isIdOf,
  type CaptionId,
  type ElementId,
  type FrameId,
  type NodeId,
} from '../model/ids';
import { childrenOf, containerOf } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';
import { placesOf } from '../model/whereabouts';
import { SEAT, NEST, NODE, SNAP } from './metrics';

export type BoxId = NodeId | FrameId;

/** A frame's seat, from its own position. */
export const SEAT_EXTENT: Box = { x: -SEAT.width / 2, y: -SEAT.height / 2, ...SEAT };

export function snap({ x, y }: Point): Point {
  // Adding 0 turns -0 into 0, which is what a saved file gives back.
  return { x: Math.round(x / SNAP) * SNAP + 0, y: Math.round(y / SNAP) * SNAP + 0 };
}

/** The box of a node or frame round the boxes of its children. An empty node has room for one frame. */
export function enclose(kind: 'node' | 'frame', children: Iterable<Box>): Box {
  const inside = union(children);
  if (!inside && kind === 'frame') return SEAT_EXTENT;
  const { padding, header } = kind === 'node' ? NODE : NEST;
  const padded = inflate(inside ?? SEAT_EXTENT, padding);
  return { ...padded, y: padded.y - header, height: padded.height + header };
}

export function kindOfBox(id: BoxId): 'node' | 'frame' {
  return isIdOf('nodes', id) ? 'node' : 'frame';
}

/** The box of a node or frame, from its own position. */
export function extentOf(map: AtlasMap, id: BoxId): Box {
  return enclose(
    kindOfBox(id),
    childrenOf(map, id).map((child) => shifted(extentOf(map, child.id), child.position)),
  );
}

/** With no id, the map's origin. */
export function worldPosition(map: AtlasMap, id: BoxId | CaptionId | undefined): Point {
  const element = id && findElement(map, id);
  if (!element) return { x: 0, y: 0 };
  if (isA(element, 'nodes')) return element.position;
  const container = isA(element, 'frames') ? containerOf(element) : element.node;
  return plus(element.position, worldPosition(map, container));
}

export function boxOf(map: AtlasMap, id: BoxId): Box {
  return shifted(extentOf(map, id), worldPosition(map, id));
}

/** A node or frame, of the map or of a view of it. */
export interface Placed {
  id: BoxId;
  position: Point;
  node?: NodeId | undefined;
  parent?: FrameId | undefined;
}

/** The box of something that stands at a point of the world, given those of what is in it. */
type BoxFor<P> = (placed: P, here: Point, inside: Box[]) => Box;

const seatFor: BoxFor<Placed> = ({ id }, here, inside) =>
  shifted(enclose(kindOfBox(id), inside), inside.length > 0 ? { x: 0, y: 0 } : here);

/** The world box of each of these, in one pass. The containers of any given must be given too. */
export function boxesOf<P extends Placed>(
  placed: Iterable<P>,
  boxFor: BoxFor<P> = seatFor,
): Map<BoxId, Box> {
  const children = groupBy(placed, (each) => [each.parent ?? each.node]);
  const boxes = new Map<BoxId, Box>();
  function measure(each: P, origin: Point): Box {
    const here = plus(origin, each.position);
    const inside = (children.get(each.id) ?? []).map((child) => measure(child, here));
    const box = boxFor(each, here, inside);
    boxes.set(each.id, box);
    return box;
  }
  for (const outermost of children.get(undefined) ?? []) measure(outermost, { x: 0, y: 0 });
  return boxes;
}

export function boxesAround(map: AtlasMap, id: ElementId): Box[] {
  if (isIdOf('captions', id)) return [shifted(SEAT_EXTENT, worldPosition(map, id))];
  return placesOf(map, id).map((place) => boxOf(map, place));
}

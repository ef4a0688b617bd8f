import { centreOf, holds, hull, type Box } from '../../shared/geometry/boxes';
import { distance, type Point } from '../../shared/geometry/points';
import { isIdOf, type ElementId, type PlaceId } from '../../shared/model/ids';
import { depictionsAt } from '../../shared/scene/hit';
import type { Depiction, DepictionEnd } from '../../shared/scene/marks';
import type { Surface } from './surface';

// Questions about what is where on the surface. All points are in the world.

const LINE_SLACK_PX = 6;
export const HANDLE_PX = 8;

export interface Handle {
  at: Point;
  /** The way that it points, away from its frame. */
  way: Point;
}

export function idsAt(surface: Surface, point: Point): ElementId[] {
  const { scene, overview } = surface.backdrop;
  if (surface.isFar)
    return overview.nodes.flatMap(({ id, box }) => (id && holds(box, point) ? [id] : [])).reverse();
  return depictionsAt(scene, point, LINE_SLACK_PX / surface.camera.zoom).map(({ id }) => id);
}

export function placesAt(surface: Surface, point: Point): PlaceId[] {
  return idsAt(surface, point).filter((id) => isIdOf('frames', id) || isIdOf('nodes', id));
}

/** The tip of a stub, where there is one at the point. */
export function stubAt(surface: Surface, id: ElementId, point: Point): DepictionEnd | undefined {
  return surface.mounted.depiction(id)?.ends.find(({ stub }) => stub && holds(stub, point));
}

/** The small circles on a frame's sides, from which links are drawn. */
export function handlesOf(surface: Surface, id: ElementId | undefined): Handle[] {
  const box = id && !surface.isFar && isIdOf('frames', id) && surface.backdrop.scene.place(id)?.box;
  if (!box) return [];
  const { x, y } = centreOf(box);
  const ways = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: -1, y: 0 },
    { x: 0, y: -1 },
  ];
  return ways.map((way) => ({
    way,
    at: { x: x + (way.x * box.width) / 2, y: y + (way.y * box.height) / 2 },
  }));
}

/** The ends of a barrier or conduit that can be dragged elsewhere. */
export function gripsOf(depiction: Depiction | undefined): DepictionEnd[] {
  return depiction?.kind === 'barrier' || depiction?.kind === 'conduit' ? depiction.ends : [];
}

export function isNear(surface: Surface, a: Point, b: Point): boolean {
  return distance(a, b) * surface.camera.zoom <= HANDLE_PX + 2;
}

/** A place's box, or the box of a link's label. */
export function anchorOf(surface: Surface, id: ElementId): Box | undefined {
  const { scene, overview } = surface.backdrop;
  const item = scene.item(id);
  if (item && 'box' in item) return item.box;
  const depiction = item && scene.depiction(id);
  if (!depiction) return overview.nodes.find((node) => node.id === id)?.box;
  const label = depiction.marks.findLast((mark) => mark.kind === 'box');
  return label ? label.box : hull([centreOf(depiction.bounds)]);
}

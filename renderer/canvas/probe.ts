import { distanceFrom, rimTowards } from '../../shared/geometry/bodies';
import { holds, hull, type Box } from '../../shared/geometry/boxes';
import { along, distanceToSegment, lengthOf, segmentsOf } from '../../shared/geometry/lines';
import { compass, distance, step, type Point } from '../../shared/geometry/points';
import { idsOf, isIdOf, type ElementId, type PlaceId } from '../../shared/model/ids';
import { bodyOf } from '../../shared/scene/ground';
import { depictionsAt } from '../../shared/scene/hit';
import { boundsOf, type DepictionEnd } from '../../shared/scene/marks';
import type { Surface } from './surface';

// Questions about what is where on the surface. All points are in the world.

const LINE_SLACK_PX = 6;
export const HANDLE_PX = 8;

export interface Handle {
  at: Point;
  /** The way that it points, away from its frame. */
  way: Point;
}

function labelledAt({ labels }: Surface, point: Point): ElementId[] {
  return labels.flatMap(({ entry: { owner }, box }) =>
    owner.id && holds(box, point) ? [owner.id] : [],
  );
}

function regionsAt({ backdrop }: Surface, point: Point): PlaceId[] {
  return backdrop.overview.nodes
    .flatMap(({ id, box }) => (id && holds(box, point) ? [id] : []))
    .reverse();
}

/** The topmost first. */
export function idsAt(surface: Surface, point: Point): ElementId[] {
  if (surface.isFar)
    return [
      ...labelledAt(surface, point).filter((id) => isIdOf('nodes', id)),
      ...regionsAt(surface, point),
    ];
  return [...new Set([...labelledAt(surface, point), ...drawnAt(surface, point)])];
}

function drawnAt({ backdrop, depictions, camera }: Surface, point: Point): ElementId[] {
  return depictionsAt(backdrop.scene, depictions, point, LINE_SLACK_PX / camera.zoom).map(
    ({ id }) => id,
  );
}

/** What something put here would be in. That is never a frame for being on its name. A node takes what is put in its bays too, and on its title. */
export function placesAt(surface: Surface, point: Point): PlaceId[] {
  const drawn = surface.isFar
    ? []
    : drawnAt(surface, point).filter((id) => isIdOf('frames', id) || isIdOf('nodes', id));
  return [
    ...new Set([
      ...drawn,
      ...idsOf('nodes', labelledAt(surface, point)),
      ...regionsAt(surface, point),
    ]),
  ];
}

/** A node, or a frame that nests others, is held by its name or its edge; the rest of it is room to work in. */
export function isRoomInside(surface: Surface, id: ElementId, point: Point): boolean {
  const { scene } = surface.backdrop;
  const place = surface.isFar ? undefined : scene.place(id);
  if (!place || labelledAt(surface, point).includes(id)) return false;
  const edge = LINE_SLACK_PX / surface.camera.zoom;
  const shoreline = scene.shoreline(id);
  if (shoreline)
    return shoreline.coast
      .flatMap(segmentsOf)
      .every((line) => distanceToSegment(point, line) > edge);
  const isOnDetail = surface.depiction(id)?.details.some((mark) => holds(boundsOf([mark]), point));
  return (
    place.kind === 'frame' &&
    place.nests &&
    !isOnDetail &&
    distanceFrom(bodyOf(place), point) < -2 * edge
  );
}

/** The tip of a stub, where there is one at the point. */
export function stubAt(surface: Surface, id: ElementId, point: Point): DepictionEnd | undefined {
  const isOnLabel = labelledAt(surface, point).includes(id);
  const stubs = surface.depiction(id)?.ends.filter(({ stub }) => stub) ?? [];
  return (
    stubs.find(({ head }) => head && holds(head, point)) ??
    (isOnLabel ? stubs.find(({ leadsTo }) => leadsTo) : undefined)
  );
}

/** The small circles just off a frame's sides, from which links are drawn. */
export function handlesOf(surface: Surface, id: ElementId | undefined): Handle[] {
  const frame = !surface.isFar && id && isIdOf('frames', id) && surface.backdrop.scene.place(id);
  if (!frame) return [];
  return compass(4).map((way) => ({
    way,
    at: step(rimTowards(bodyOf(frame), way), way, (HANDLE_PX - 2) / surface.camera.zoom),
  }));
}

export function isNear(surface: Surface, a: Point, b: Point): boolean {
  return distance(a, b) * surface.camera.zoom <= HANDLE_PX + 1;
}

/** Where something's first label now stands, if it has room at this zoom. */
export function labelBoxOf({ labels }: Surface, id: ElementId): Box | undefined {
  return labels.find(({ entry }) => entry.owner.id === id)?.box;
}

/** A place's or a caption's box, the tip of a stub, or the middle of a line. */
export function anchorOf(surface: Surface, id: ElementId): Box | undefined {
  const { scene, overview } = surface.backdrop;
  const item = surface.showsOverview ? undefined : scene.item(id);
  if (!item) return overview.nodes.find((node) => node.id === id)?.box;
  if ('box' in item) return scene.shoreline(id)?.box ?? item.box;
  const { ends = [], body = [] } = scene.depiction(id) ?? {};
  const line = body.find((mark) => mark.kind === 'line');
  return (
    ends.find(({ head }) => head)?.head ??
    (line && hull([along(line.points, lengthOf(line.points) / 2).at]))
  );
}

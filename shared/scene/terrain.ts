import { hull, inflate, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import type { PlaceId } from '../model/ids';
import type { ViewLink, ViewPlace } from '../views/map-view';

/** Something that lines go round and labels keep off. */
export interface Solid {
  key: string;
  box: Box;
  /** Lines and labels may lie inside a node or a nest, but should not cross those of others. */
  kind: 'node' | 'nest' | 'filled';
}

/** What surrounds a link. */
export interface Terrain {
  place(id: PlaceId): ViewPlace | undefined;
  solidsIn(area: Box): Solid[];
  linksAt(id: PlaceId): ViewLink[];
}

export interface PlacedEnd {
  index: number;
  place: ViewPlace;
}

/** How far from a line or a card its labels and stubs can stand. */
export const LABEL_REACH = { barrier: 130, conduit: 400, vertice: 400, party: 400 } as const;

/** How far a link may stray from the straight line. This bound is what lets it be drawn lazily. */
export function leewayOf(link: ViewLink): number {
  if (link.ends.filter((end) => end.place).length < 2) return 0;
  return link.kind === 'barrier' ? 260 : 900;
}

export function placedEnds(link: ViewLink, terrain: Terrain): PlacedEnd[] {
  return link.ends.flatMap((end, index) => {
    const place = end.place && terrain.place(end.place);
    return place ? [{ index, place }] : [];
  });
}

/** A box that holds everything drawn for a link, known without drawing it. */
export function reachOf(link: ViewLink, terrain: Terrain): Box | undefined {
  const boxes = placedEnds(link, terrain).map(({ place }) => place.box);
  return boxes.length ? inflate(hull(boxes), leewayOf(link) + LABEL_REACH[link.kind]) : undefined;
}

/** One line of a link: between its two ends, or from one end to the junction of many. */
export interface Leg {
  points: Point[];
  /** Indexes into the link's ends. */
  from: number;
  to: number | undefined;
}

export interface Course {
  legs: Leg[];
  junction: Point | undefined;
  /** What the link's stubs stick out of. */
  home: Box;
}

import type { Segment } from '../geometry/lines';
import { clamp, minus, step, type Point } from '../geometry/points';
import { canBendBetween, FARTHEST_BEND, type Bend } from '../model/drawing';
import type { ViewLink } from '../views/map-view';

// A chord runs from the centre of a link's first end to that of its second.

export function canBend({ kind, ends }: ViewLink): boolean {
  return kind !== 'vertice' && canBendBetween(ends.map(({ place }) => place));
}

export function bendPoints(link: ViewLink, [from, to]: Segment): Point[] {
  const bends = (canBend(link) && link.bends) || [];
  return bends.map(({ along, aside }) => step(from, minus(to, from), along, aside));
}

export function bendAt(point: Point, [from, to]: Segment): Bend {
  const [way, { x, y }] = [minus(to, from), minus(point, from)];
  const share = (product: number): number =>
    // Adding 0 turns -0 into 0, which is what a saved file gives back.
    Math.round(
      clamp(product / (way.x ** 2 + way.y ** 2 || 1), -FARTHEST_BEND, FARTHEST_BEND) * 1000,
    ) /
      1000 +
    0;
  return { along: share(x * way.x + y * way.y), aside: share(y * way.x - x * way.y) };
}

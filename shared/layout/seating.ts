import { inflate, shifted, union, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { SpatialIndex } from '../geometry/spatial-index';
import { snap } from './extents';

/** How many steps out a search goes before it settles for the edge of everything. */
const MAX_RINGS = 24;

/** Steps from a point, nearest first; among equals, east before south before the rest. */
const STEPS: Point[] = Array.from({ length: (2 * MAX_RINGS + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * MAX_RINGS + 1)) - MAX_RINGS,
  y: Math.floor(index / (2 * MAX_RINGS + 1)) - MAX_RINGS,
})).sort(
  (a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y || b.x + b.y - a.x - a.y || b.x - a.x,
);

/** The room that is taken inside one container, while things are being put in it. */
export class Seating {
  bounds: Box | undefined;
  readonly #taken = new SpatialIndex<Box>();

  take(box: Box): void {
    this.bounds = union(this.bounds ? [this.bounds, box] : [box]);
    this.#taken.add(box, box);
  }

  isFree(box: Box): boolean {
    return this.#taken.within(box).length === 0;
  }

  /**
   * Takes the free spot nearest to `near` for something of this extent, `clearance` from all else.
   * The search moves in steps of `stride`, and passes over spots that are not `preferred` if it can.
   */
  settle(
    extent: Box,
    near: Point,
    clearance: Point,
    stride: Point,
    preferred?: (box: Box) => boolean,
  ): Point {
    let spot: Point | undefined;
    for (const step of STEPS) {
      const candidate = snap({ x: near.x + step.x * stride.x, y: near.y + step.y * stride.y });
      const box = shifted(extent, candidate);
      if (!this.isFree(inflate(box, clearance.x, clearance.y))) continue;
      spot ??= candidate;
      if (preferred && !preferred(box)) continue;
      spot = candidate;
      break;
    }
    spot ??= this.#beyondTheEdge(extent, near, clearance);
    this.take(shifted(extent, spot));
    return spot;
  }

  #beyondTheEdge(extent: Box, near: Point, clearance: Point): Point {
    const { x, y, width, height } = this.bounds ?? extent;
    return snap(
      width < height
        ? { x: x + width + 2 * clearance.x - extent.x, y: near.y }
        : { x: near.x, y: y + height + 2 * clearance.y - extent.y },
    );
  }
}

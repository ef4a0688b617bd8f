import { centreOf, shifted, type Box } from '../../../shared/geometry/boxes';
import type { Segment } from '../../../shared/geometry/lines';
import type { Point } from '../../../shared/geometry/points';
import { snap } from '../../../shared/layout/extents';

export interface Snapped {
  by: Point;
  /** From the box to each neighbour that it lines up with. */
  guides: Segment[];
}

/** Adjusts a move so that a box lines up with a neighbour that is within `reach` of doing so. */
export function snapMove(
  box: Box,
  wanted: Point,
  neighbours: readonly Box[],
  reach: number,
): Snapped {
  const [from, to] = [centreOf(box), centreOf(shifted(box, wanted))];
  const by = snap(wanted);
  const lined: Point[] = [];
  for (const [axis, across] of [
    ['x', 'y'],
    ['y', 'x'],
  ] as const) {
    const off = (centre: Point): number =>
      Math.abs(centre[axis] - to[axis]) + Math.abs(centre[across] - to[across]) / 1e4;
    const [nearest] = neighbours.map(centreOf).sort((a, b) => off(a) - off(b));
    if (!nearest || Math.abs(nearest[axis] - to[axis]) > reach) continue;
    by[axis] = nearest[axis] - from[axis];
    lined.push(nearest);
  }
  return { by, guides: lined.map((centre) => [shifted(from, by), centre]) };
}

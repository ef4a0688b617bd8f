import { minus, plus, type Point } from '../geometry/points';
import type { ContainerLink } from './container-links';
import type { BoxId } from './extents';

/** For each frame at a conduit that players can see, the way to the nodes that it leads to. */
export function outlooksOf(
  conduits: readonly ContainerLink[],
  cells: ReadonlyMap<BoxId, Point>,
): Map<BoxId, Point> {
  const outlooks = new Map<BoxId, Point>();
  function look(frame: BoxId | undefined, here: BoxId, there: BoxId): void {
    const [from, to] = [cells.get(here), cells.get(there)];
    if (!frame || !from || !to) return;
    const { x, y } = minus(to, from);
    const way = { x: Math.sign(x), y: Math.sign(y) };
    outlooks.set(frame, plus(outlooks.get(frame) ?? { x: 0, y: 0 }, way));
  }
  for (const { from, to, within, secret } of conduits) {
    if (secret) continue;
    look(within[0], from, to);
    look(within[1], to, from);
  }
  return outlooks;
}

/** Mirrors a node's cells where that puts its entry frames on the side of their conduits. */
export function facing(cells: Point[], outlooks: readonly (Point | undefined)[]): Point[] {
  function mirror(axis: 'x' | 'y'): (value: number) => number {
    const least = cells.reduce((value, cell) => Math.min(value, cell[axis]), Infinity);
    const most = cells.reduce((value, cell) => Math.max(value, cell[axis]), -Infinity);
    const agreement = cells.reduce(
      (sum, cell, index) => sum + (2 * cell[axis] - least - most) * (outlooks[index]?.[axis] ?? 0),
      0,
    );
    return (value) => (agreement < 0 ? least + most - value : value);
  }
  const [across, down] = [mirror('x'), mirror('y')];
  return cells.map(({ x, y }) => ({ x: across(x), y: down(y) }));
}

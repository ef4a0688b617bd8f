import type { Dice } from '../dice/dice';
import type { Point } from '../geometry/points';
import { distancesFrom } from './graph';

const PASSES = 16;

/** Turns points about their centre so that their longest spread runs from left to right. */
function alignWithAxes(points: Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x, y] = [mean((p) => p.x), mean((p) => p.y)];
  const angle =
    Math.atan2(
      2 * mean((p) => (p.x - x) * (p.y - y)),
      mean((p) => (p.x - x) ** 2 - (p.y - y) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map((p) => ({
    x: (p.x - x) * cos + (p.y - y) * sin,
    y: (p.y - y) * cos - (p.x - x) * sin,
  }));
}

/** Points whose distances apart follow their distances by links, found by stochastic descent. */
export function stressLayout(neighbours: readonly number[][], dice: Dice): Point[] {
  const points = neighbours.map(() => ({ x: dice.fraction(), y: dice.fraction() }));
  const apart = Math.sqrt(points.length) + 1;
  const pairs = dice.shuffle(
    points.flatMap((a, index) => {
      const distances = distancesFrom(index, neighbours);
      return points
        .slice(0, index)
        .map((b, other) => ({ a, b, ideal: distances.get(other) ?? apart }));
    }),
  );
  const longest = pairs.reduce((most, { ideal }) => Math.max(most, ideal), 1);
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = longest ** 2 * (0.1 / longest ** 2) ** (pass / (PASSES - 1));
    for (const { a, b, ideal } of pairs) {
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const length = Math.sqrt(dx * dx + dy * dy) || 1e-6;
      const pull = (Math.min(1, rate / (ideal * ideal)) * (length - ideal)) / (2 * length);
      a.x -= pull * dx;
      a.y -= pull * dy;
      b.x += pull * dx;
      b.y += pull * dy;
    }
  }
  return alignWithAxes(points);
}

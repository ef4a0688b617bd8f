import { curveCatmullRom, line } from 'd3-shape';
import simplify from 'simplify-js';
import { between, distance, heading, step, type Point } from './points';

// Curves are kept as the points of a line that strays from them by less than the eye can see.

const TOLERANCE = 0.3;
const SHARES = Array.from({ length: 16 }, (_, index) => (index + 1) / 16);

export function thinned(points: Point[], tolerance = TOLERANCE): Point[] {
  return simplify(points, tolerance, true);
}

function onBezier(controls: Point[], share: number): Point {
  const [first = { x: 0, y: 0 }, ...rest] = controls;
  if (!rest.length) return first;
  return onBezier(
    rest.map((point, index) => between(controls[index] ?? first, point, share)),
    share,
  );
}

const spline = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveCatmullRom);

/** A smooth curve that passes through each point. */
export function curveThrough(points: Point[]): Point[] {
  const curve: Point[] = [];
  for (const command of spline(points)?.split(/[MLC]/).slice(1) ?? []) {
    const numbers = command.split(',').map(Number);
    const controls = numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] ?? 0 }));
    const from = curve.at(-1);
    curve.push(...(from ? SHARES.map((share) => onBezier([from, ...controls], share)) : controls));
  }
  return thinned(curve);
}

/** The same line, with each corner rounded off from at most `cut` before it. */
export function withRoundCorners(points: Point[], cut: (corner: number) => number): Point[] {
  const rounded = points.flatMap((corner, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [corner];
    const [enter, leave] = [before, after].map((other) =>
      step(corner, heading(corner, other), Math.min(cut(index), distance(corner, other) / 2)),
    );
    return [0, ...SHARES].map((share) =>
      onBezier([enter ?? corner, corner, leave ?? corner], share),
    );
  });
  return thinned(rounded);
}

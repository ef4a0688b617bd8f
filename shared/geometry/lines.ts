import type { Box } from './boxes';
import { between, clamp, distance, heading, step, type Point } from './points';

export type Segment = readonly [Point, Point];

export function segmentsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((point, index) => [points[index] ?? point, point]);
}

export function lengthOf(points: readonly Point[]): number {
  return segmentsOf(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The point some way along a line, and the line's heading there. */
export function along(points: readonly Point[], way: number): { at: Point; heading: Point } {
  let found = { at: points[0] ?? { x: 0, y: 0 }, heading: { x: 1, y: 0 } };
  for (const [a, b] of segmentsOf(points)) {
    const length = distance(a, b);
    found = { at: step(a, heading(a, b), clamp(way, 0, length)), heading: heading(a, b) };
    if (way <= length) break;
    way -= length;
  }
  return found;
}

export function distanceToSegment(point: Point, [a, b]: Segment): number {
  const squared = (b.x - a.x) ** 2 + (b.y - a.y) ** 2;
  const dot = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return distance(point, between(a, b, squared ? clamp(dot / squared, 0, 1) : 0));
}

/** The shares of the way from `a` to `b` at which it enters and leaves a box, if it meets it. */
export function passage(a: Point, b: Point, box: Box): [number, number] | undefined {
  // A tiny slope stands in for none, so that neither axis needs a case of its own.
  const dx = b.x - a.x || 1e-9;
  const dy = b.y - a.y || 1e-9;
  const left = (box.x - a.x) / dx;
  const right = (box.x + box.width - a.x) / dx;
  const top = (box.y - a.y) / dy;
  const bottom = (box.y + box.height - a.y) / dy;
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return enters < leaves ? [enters, leaves] : undefined;
}

/** The share of the way along the first segment at which the second crosses it. */
export function crossing([a, b]: Segment, [c, d]: Segment): number | undefined {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (Math.abs(turn) < 1e-6) return undefined;
  const first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return first > 0 && first < 1 && second > 0 && second < 1 ? first : undefined;
}

/** How far along a line its corner nearest to a point is. */
export function wayTo(points: readonly Point[], point: Point): number {
  const gaps = points.map((corner) => distance(corner, point));
  return lengthOf(points.slice(0, gaps.indexOf(Math.min(...gaps)) + 1));
}

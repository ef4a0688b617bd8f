import type { Box } from '../layout/geometry';
import type { Point } from '../model/fields';

export type Segment = readonly [Point, Point];

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround(centre: Point, width: number, height = width): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function inflate(box: Box, by: number): Box {
  return { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
}

export function shifted<T extends Point>(thing: T, by: Point): T {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(box: Box, inner: Point & Partial<Box>): boolean {
  const right = inner.x + (inner.width ?? 0);
  const bottom = inner.y + (inner.height ?? 0);
  return (
    inner.x >= box.x &&
    inner.y >= box.y &&
    right <= box.x + box.width &&
    bottom <= box.y + box.height
  );
}

/** The smallest box round some points and boxes; an empty one round nothing. */
export function hull(things: readonly (Point & Partial<Box>)[]): Box {
  let { x, y } = things[0] ?? { x: 0, y: 0 };
  let [right, bottom] = [x, y];
  for (const thing of things) {
    x = Math.min(x, thing.x);
    y = Math.min(y, thing.y);
    right = Math.max(right, thing.x + (thing.width ?? 0));
    bottom = Math.max(bottom, thing.y + (thing.height ?? 0));
  }
  return { x, y, width: right - x, height: bottom - y };
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function nearestIn(box: Box, point: Point): Point {
  return {
    x: clamp(point.x, box.x, box.x + box.width),
    y: clamp(point.y, box.y, box.y + box.height),
  };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function offsetBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The unit vector from one point to another; to the right where they coincide. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

/** Goes some way along a heading, then some way to its right. */
export function step(from: Point, way: Point, ahead: number, aside = 0): Point {
  return { x: from.x + way.x * ahead - way.y * aside, y: from.y + way.y * ahead + way.x * aside };
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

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

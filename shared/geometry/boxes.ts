import { clamp, type Point } from './points';

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its top left corner. */
export type Box = Point & Size;

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround(centre: Point, width: number, height = width): Box {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function inflate(box: Box, x: number, y = x): Box {
  return { x: box.x - x, y: box.y - y, width: box.width + 2 * x, height: box.height + 2 * y };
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

/** The same, but nothing round nothing. */
export function union(things: Iterable<Point & Partial<Box>>): Box | undefined {
  const all = [...things];
  return all.length > 0 ? hull(all) : undefined;
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function nearestIn(box: Box, point: Point): Point {
  return {
    x: clamp(point.x, box.x, box.x + box.width),
    y: clamp(point.y, box.y, box.y + box.height),
  };
}

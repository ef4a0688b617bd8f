export interface Point {
  x: number;
  y: number;
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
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

/** Engines differ in the last digit of a sine or a logarithm. That must not tip a tie, or the same map would print otherwise. */
export function steady(value: number): number {
  return Math.round(value * 1e8) / 1e8 + 0;
}

/** The unit vector at an angle, clockwise from the right. */
export function wayAt(angle: number): Point {
  return { x: steady(Math.cos(angle)), y: steady(Math.sin(angle)) };
}

/** Between two unit vectors, from 0 to π. */
export function angleBetween(a: Point, b: Point): number {
  return steady(Math.acos(clamp(a.x * b.x + a.y * b.y, -1, 1)));
}

/** So many unit vectors, evenly round the compass. */
export function compass(count: number): Point[] {
  return Array.from({ length: count }, (_, index) => wayAt((index * 2 * Math.PI) / count));
}

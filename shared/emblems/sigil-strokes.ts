import type { Point } from '../geometry/points';

// The strokes that sigils are made of, about an origin in the middle of the emblem.

/** Straight, or with a radius an arc of at most half a turn: clockwise if positive. */
export interface Stroke {
  from: Point;
  to: Point;
  radius?: number;
}

export function line(x1: number, y1: number, x2: number, y2: number): Stroke {
  return { from: { x: x1, y: y1 }, to: { x: x2, y: y2 } };
}

export function arc(x1: number, y1: number, x2: number, y2: number, radius: number): Stroke {
  return { ...line(x1, y1, x2, y2), radius };
}

export function ring(x: number, y: number, radius: number): Stroke[] {
  return [arc(x - radius, y, x + radius, y, radius), arc(x + radius, y, x - radius, y, radius)];
}

/** A ring too small for the pen to leave a hole in. */
export const dot = (x: number, y: number): Stroke[] => ring(x, y, 12);

/** The top of a circle round the origin, so many degrees to each side. */
export function rim(radius: number, degrees: number): Stroke {
  const { x, y } = turnedPoint({ x: 0, y: -radius }, degrees);
  return arc(-x, y, x, y, radius);
}

/** The strokes, and their reflections from left to right. */
export function mirrored(...strokes: Stroke[]): Stroke[] {
  const across = ({ x, y }: Point): Point => ({ x: -x, y });
  return strokes.flatMap((each) => [
    each,
    { ...each, from: across(each.to), to: across(each.from) },
  ]);
}

function turnedPoint({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function turned(strokes: readonly Stroke[], degrees: number): Stroke[] {
  return strokes.map((each) => ({
    ...each,
    from: turnedPoint(each.from, degrees),
    to: turnedPoint(each.to, degrees),
  }));
}

/** Each stroke is a subpath, so round caps make every corner and the kind of join does not matter. */
export function pathOf(strokes: readonly Stroke[], middle: number): string {
  const at = ({ x, y }: Point): string => `${Math.round(middle + x)} ${Math.round(middle + y)}`;
  return strokes
    .map(({ from, to, radius }) => {
      if (radius === undefined) return `M${at(from)}L${at(to)}`;
      const size = Math.abs(radius);
      return `M${at(from)}A${size} ${size} 0 0 ${radius > 0 ? 1 : 0} ${at(to)}`;
    })
    .join('');
}

import TinyQueue from 'tinyqueue';
import { curveThrough, withRoundCorners } from '../../geometry/curves';
import { crossing, distanceToSegment, type Segment } from '../../geometry/lines';
import { between, distance, heading, step, type Point } from '../../geometry/points';
import { CELL, type Chart } from './chart';

// Finds a way over a chart, cell by cell, then pulls it taut and rounds it into a curve.

/** With more haste a way is found sooner, and may be worse. Each is tried if the one before runs out of steps. */
const SEARCHES = [
  { haste: 1.25, steps: 5000 },
  { haste: 2.2, steps: 7000 },
  { haste: 6, steps: 9000 },
];
const NEIGHBOURS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, length: Math.sqrt(x * x + y * y) * CELL })))
  .filter(({ length }) => length);
/** A straight line is taken for a way that costs so much less. */
const SLACK = 1.04;
const WIDEST_SWEEP = 320;
const PUSHES = [0, 0.4, 0.8];
const CUTS = [260, 150, 90, 54, 30, 14];

interface Waypoint extends Point {
  cost: number;
  outlook: number;
  before: Waypoint | undefined;
}

/** The cheapest way that strays at most `leeway` from the straight line, if one is found soon enough. */
function search(
  chart: Chart,
  chord: Segment,
  leeway: number,
  limits: (typeof SEARCHES)[number],
): Waypoint[] | undefined {
  const [from, goal] = chord.map(({ x, y }) => ({
    x: Math.round(x / CELL) * CELL,
    y: Math.round(y / CELL) * CELL,
  }));
  if (!from || !goal) return undefined;
  const open = new TinyQueue<Waypoint>(
    [{ ...from, cost: 0, outlook: 0, before: undefined }],
    (a, b) => a.outlook - b.outlook,
  );
  const keyOf = (x: number, y: number): number =>
    ((x - from.x) / CELL) * 2 ** 15 + (y - from.y) / CELL;
  const cheapest = new Map<number, number>();
  for (let steps = 0, here = open.pop(); here && steps < limits.steps; here = open.pop()) {
    if (here.x === goal.x && here.y === goal.y) {
      const trail: Waypoint[] = [];
      for (let point: Waypoint | undefined = here; point; point = point.before) trail.push(point);
      return trail.reverse();
    }
    if (cheapest.get(keyOf(here.x, here.y)) === -1 || distanceToSegment(here, chord) > leeway)
      continue;
    cheapest.set(keyOf(here.x, here.y), -1);
    steps++;
    for (const way of NEIGHBOURS) {
      const [x, y] = [here.x + way.x * CELL, here.y + way.y * CELL];
      const known = cheapest.get(keyOf(x, y)) ?? Infinity;
      if (known < 0) continue;
      const cost = here.cost + way.length * chart.tollAt(x / CELL, y / CELL);
      if (cost >= known) continue;
      cheapest.set(keyOf(x, y), cost);
      open.push({
        x,
        y,
        cost,
        outlook: cost + limits.haste * Math.sqrt((goal.x - x) ** 2 + (goal.y - y) ** 2),
        before: here,
      });
    }
  }
  return undefined;
}

/** Only the corners that cannot be cut. */
function taut(chart: Chart, trail: Waypoint[]): Point[] {
  const isWorthCutting = (a: Waypoint, b: Waypoint): boolean =>
    chart.costOf([a, b]) <= (b.cost - a.cost) * SLACK + CELL && chart.isClear([a, b]);
  const corners: Point[] = trail.slice(0, 1);
  for (let at = 0, from = trail[0]; from && at < trail.length - 1; from = trail[at]) {
    let ahead = trail.length - 1 - at;
    for (
      let to = trail[at + ahead];
      ahead > 1 && to && !isWorthCutting(from, to);
      to = trail[at + ahead]
    )
      ahead = Math.min(ahead - 1, Math.floor(ahead * 0.85));
    at += ahead;
    corners.push(...trail.slice(at, at + 1));
  }
  return corners.map(({ x, y }) => ({ x, y }));
}

/**
 * The corners of a way from the start of one fairway to the start of another. Where it keeps to a fairway
 * it runs down the very middle, which is known to be clear however narrow.
 */
export function cornersBetween(chart: Chart, out: Segment, home: Segment, leeway: number): Point[] {
  let trail: Waypoint[] | undefined;
  for (const limits of SEARCHES) trail ??= search(chart, [out[0], home[0]], leeway, limits);
  if (!trail) return [out[0], home[0]];
  for (const [fairway, points] of [
    [out, trail],
    [home, trail.toReversed()],
  ] as const)
    for (const [index, point] of points.entries()) {
      if (index && distanceToSegment(point, fairway) > CELL * 0.8) break;
      Object.assign(
        point,
        step(
          fairway[0],
          heading(...fairway),
          index && Math.min(distance(...fairway), distance(fairway[0], point)),
        ),
      );
    }
  return taut(chart, trail);
}

/** Rounding cuts a corner, so each is first moved outwards by some share of what it would lose. */
function pushedOut(corners: Point[], share: number): Point[] {
  return corners.map((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return corner;
    const cutAt = (other: Point): Point =>
      step(corner, heading(corner, other), Math.min(WIDEST_SWEEP, distance(corner, other) / 2));
    return between(corner, between(cutAt(before), cutAt(after), 0.5), -share / 2);
  });
}

/** Neighbouring corners that turn the same way become one, where their outer lines meet. That leaves room for a wider sweep. */
function merged(corners: Point[], isClear: (curve: Point[]) => boolean): Point[] {
  for (let index = 1; index < corners.length - 2; index++) {
    const [a, b, c, d] = corners.slice(index - 1, index + 3);
    if (!a || !b || !c || !d || distance(b, c) > 110) continue;
    const onward = step(b, heading(a, b), 140);
    const share = crossing([b, onward], [c, step(c, heading(d, c), 140)]);
    const meeting = share === undefined ? between(b, c, 0.5) : between(b, onward, share);
    if (isClear([a, meeting, d])) return merged(corners.toSpliced(index, 2, meeting), isClear);
  }
  return corners;
}

/** The smoothest curve along some corners that is still clear. */
export function smoothed(way: Point[], isClear: (curve: Point[]) => boolean): Point[] {
  const corners = merged(way, isClear);
  if (corners.length < 3) return corners;
  for (const push of PUSHES) {
    const sweeping = withRoundCorners(pushedOut(corners, push), () => WIDEST_SWEEP);
    if (isClear(sweeping)) return sweeping;
  }
  const through = curveThrough(corners);
  if (isClear(through)) return through;
  // Each corner is then rounded as far as it can be on its own.
  const isClearAt = (index: number, cut: number): boolean =>
    isClear(withRoundCorners(corners.slice(index - 1, index + 2), () => cut).slice(1, -1));
  return withRoundCorners(corners, (index) => CUTS.find((cut) => isClearAt(index, cut)) ?? 6);
}

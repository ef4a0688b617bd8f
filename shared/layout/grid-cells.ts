import { seededDice, type Dice } from '../dice/dice';
import { union, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { anneal, canUntangle, cellKey, tangleOf, type Grid } from './anneal';
import { depthFirstOrder, distinctLinks, neighboursOf, type Link } from './graph';
import { stressLayout } from './stress';

/** Cells for each box. The spare ones let links pass between boxes. */
const ROOMINESS = { few: 1.55, many: 1.8 };
/** Stress compares every pair, so it starts only layouts up to this size. */
const MAX_FOR_STRESS = 400;

/** Halves an area, and the boxes with it, until each has a cell. Boxes that were near stay near. */
function dealOut(boxes: number[], area: Box, points: Point[] | undefined, cells: Point[]): void {
  const [first] = boxes;
  if (first === undefined) return;
  if (area.width * area.height === 1) {
    cells[first] = { x: area.x, y: area.y };
    return;
  }
  const [axis, size] =
    area.width >= area.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const half = Math.floor(area[size] / 2);
  if (points) boxes.sort((a, b) => (points[a]?.[axis] ?? 0) - (points[b]?.[axis] ?? 0));
  const share = Math.round((boxes.length * half) / area[size]);
  dealOut(boxes.slice(0, share), { ...area, [size]: half }, points, cells);
  dealOut(
    boxes.slice(share),
    { ...area, [axis]: area[axis] + half, [size]: area[size] - half },
    points,
    cells,
  );
}

function distanceOutside(area: Box, x: number, y: number): number {
  return (
    Math.max(0, area.x - x, x - (area.x + area.width - 1)) +
    Math.max(0, area.y - y, y - (area.y + area.height - 1))
  );
}

/** Up to this many boxes, a layout with no tangle at all is usually within reach. */
const FEW = 30;

/** About six crossings. Few layouts are worse, so those can afford one more attempt. */
const BAD_TANGLE = 100;

/** How long and how hot each attempt is. A move costs more the more boxes there are. */
function attemptsFor(count: number): { moves: number; heat: number; enough?: number }[] {
  if (count > 80) return [{ moves: 40_000, heat: 1.5 }];
  if (count > FEW) {
    const moves = 45_000;
    return [
      { moves, heat: 5 },
      { moves, heat: 7, enough: BAD_TANGLE },
      { moves, heat: 9 },
    ];
  }
  return [1, 3, 5, 7, 9, 11].map((effort) => ({
    moves: effort * count * 100,
    heat: 2 + effort / 4,
  }));
}

/** Polishes one start after another until one has no tangle, and keeps the best. */
function bestOf(start: (dice: Dice) => Grid, count: number): Point[] {
  let best: { grid: Grid; tangle: number } | undefined;
  for (const [attempt, { moves, heat, enough = 0 }] of attemptsFor(count).entries()) {
    const dice = seededDice(`layout ${attempt}`);
    const grid = start(dice);
    if (canUntangle(grid)) anneal(grid, dice, moves, heat);
    else anneal(grid, dice, 60 * count, 0.4);
    const tangle = tangleOf(grid);
    if (!best || tangle < best.tangle) best = { grid, tangle };
    if (best.tangle <= enough) break;
  }
  return best?.grid.cells ?? [];
}

/**
 * A cell for each box, in a page-shaped block with short links that seldom cross.
 * `tallness` is how many rows make up for one column.
 */
export function cellsFor(count: number, givenLinks: readonly Link[], tallness: number): Point[] {
  if (count <= 2) return Array.from({ length: count }, (_, x) => ({ x, y: 0 }));
  const links = distinctLinks(givenLinks);
  const neighbours = neighboursOf(count, links);
  const room = count * (count <= FEW ? ROOMINESS.few : ROOMINESS.many);
  const width = Math.max(3, Math.round(Math.sqrt(room / tallness)));
  const area = { x: 0, y: 0, width, height: Math.round(room / width) };
  const movable = depthFirstOrder(neighbours);
  const centre = { x: (area.width - 1) / 2, y: Math.floor((area.height - 1) / 2) };
  // A slight pull to the middle keeps unlinked boxes with the rest.
  const rent = (x: number, y: number): number =>
    distanceOutside(area, x, y) > 0
      ? Infinity
      : (Math.abs(x - centre.x) + 2 * Math.abs(y - centre.y)) / count;

  const cells = bestOf((dice) => {
    const dealt: Point[] = [];
    let points = count <= MAX_FOR_STRESS ? stressLayout(neighbours, dice) : undefined;
    if (area.height > area.width) points = points?.map(({ x, y }) => ({ x: y, y: x }));
    dealOut([...movable], area, points, dealt);
    return { cells: dealt, links, movable, rent };
  }, count);

  // The first box is usually the way in, and reading starts at the top left.
  const [first = centre] = cells;
  const [flipX, flipY] = [first.x > centre.x, first.y > centre.y];
  return cells.map(({ x, y }) => ({
    x: flipX ? area.width - 1 - x : x,
    y: flipY ? area.height - 1 - y : y,
  }));
}

function* ring(centre: Point, radius: number): Generator<Point> {
  for (let along = -radius; along < radius; along++) {
    yield { x: centre.x + radius, y: centre.y + along };
    yield { x: centre.x - along, y: centre.y + radius };
    yield { x: centre.x - radius, y: centre.y - along };
    yield { x: centre.x + along, y: centre.y - radius };
  }
}

function* spiral(centre: Point): Generator<Point, never> {
  yield centre;
  for (let radius = 1; ; radius++) yield* ring(centre, radius);
}

/**
 * Cells for the boxes that have none, among those that have one and stay in it.
 * Boxes with no link to those start from the cell at the origin.
 */
export function cellsAmong(
  fixed: readonly (Point | undefined)[],
  givenLinks: readonly Link[],
  isBlocked: (x: number, y: number) => boolean,
): Point[] {
  const links = distinctLinks(givenLinks).filter(
    ([a, b]) => !fixed[a] || !fixed[b] || fixed.length <= MAX_FOR_STRESS,
  );
  const neighbours = neighboursOf(fixed.length, links);
  const cells = fixed.map((cell) => cell && { ...cell });
  const taken = new Set<number>();
  const searches = new Map<number, Generator<Point, never>>();
  const movable: number[] = [];

  function seat(box: number, near: Point): void {
    const centre = { x: Math.round(near.x), y: Math.round(near.y) };
    const search = searches.get(cellKey(centre.x, centre.y)) ?? spiral(centre);
    searches.set(cellKey(centre.x, centre.y), search);
    let cell = search.next().value;
    while (isBlocked(cell.x, cell.y) || taken.has(cellKey(cell.x, cell.y)))
      cell = search.next().value;
    taken.add(cellKey(cell.x, cell.y));
    cells[box] = { ...cell };
    movable.push(box);
  }

  function seatNeighbours(queue: number[]): void {
    for (const box of queue) {
      for (const next of neighbours[box] ?? []) {
        if (cells[next]) continue;
        seat(next, cells[box] ?? { x: 0, y: 0 });
        queue.push(next);
      }
    }
  }

  seatNeighbours(fixed.flatMap((cell, box) => (cell ? [box] : [])));
  for (const box of cells.keys()) {
    if (cells[box]) continue;
    seat(box, { x: 0, y: 0 });
    seatNeighbours([box]);
  }

  const seated = cells.filter((cell) => cell !== undefined);
  const home = union(fixed.flatMap((cell) => (cell ? [{ ...cell, width: 1, height: 1 }] : []))) ?? {
    x: 0,
    y: 0,
    width: 1,
    height: 1,
  };
  // Growing sideways makes a node print smaller; growing downwards seldom does.
  const rent = (x: number, y: number): number =>
    isBlocked(x, y)
      ? Infinity
      : (1.5 * distanceOutside(home, x, home.y) + 0.5 * distanceOutside(home, home.x, y)) /
        Math.sqrt(movable.length);
  return bestOf(
    () => ({ cells: seated.map((cell) => ({ ...cell })), links, movable, rent }),
    movable.length,
  );
}

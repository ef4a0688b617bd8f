import type { Dice } from '../dice/dice';
import type { Point } from '../geometry/points';
import type { Link } from './graph';

/** Boxes on a grid. A fixed box may lie between cells. */
export interface Grid {
  cells: Point[];
  links: readonly Link[];
  movable: readonly number[];
  /** What it costs to stand in a cell. Infinite where that is impossible. */
  rent(x: number, y: number): number;
}

const CROSSING = 16;
/** More than a crossing, or links would hide their crossings by running through boxes. */
const THROUGH_A_BOX = 19;
/** Half a seat and a little more, in cells. */
const REACH = { x: 0.35, y: 0.29 };
/** Beyond this many links, counting crossings would take too long, and only length counts. */
const MAX_LINKS_TO_UNTANGLE = 260;

interface Segment {
  a: Point;
  b: Point;
}

function side(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function lengthOf({ a, b }: Segment): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  // A page is wider than it is tall above the key, so rows are a little cheaper than columns.
  return Math.sqrt(dx * dx + 1.2 * dy * dy) + 0.05 * (dx * dx + dy * dy);
}

function crossingsOf({ a, b }: Segment, segments: readonly Segment[]): number {
  let crossings = 0;
  const left = Math.min(a.x, b.x);
  const right = Math.max(a.x, b.x);
  const top = Math.min(a.y, b.y);
  const bottom = Math.max(a.y, b.y);
  for (const { a: c, b: d } of segments) {
    if ((c.y <= top && d.y <= top) || (c.y >= bottom && d.y >= bottom)) continue;
    if ((c.x <= left && d.x <= left) || (c.x >= right && d.x >= right)) continue;
    if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) crossings++;
  }
  return crossings;
}

function passesThrough({ a, b }: Segment, box: Point): boolean {
  if (
    box.y + REACH.y <= a.y
      ? box.y + REACH.y <= b.y
      : box.y - REACH.y >= a.y && box.y - REACH.y >= b.y
  )
    return false;
  if (
    box.x + REACH.x <= a.x
      ? box.x + REACH.x <= b.x
      : box.x - REACH.x >= a.x && box.x - REACH.x >= b.x
  )
    return false;
  if (box === a || box === b) return false;
  return Math.abs(side(a, b, box)) < Math.abs(b.x - a.x) * REACH.y + Math.abs(b.y - a.y) * REACH.x;
}

function segmentsOf({ cells, links }: Grid): Segment[] {
  return links.flatMap(([from, to]) => {
    const [a, b] = [cells[from], cells[to]];
    return a && b ? [{ a, b }] : [];
  });
}

export function canUntangle({ cells, links }: Pick<Grid, 'cells' | 'links'>): boolean {
  return Math.max(links.length, cells.length) <= MAX_LINKS_TO_UNTANGLE;
}

/** The cost of crossings and of links through boxes. */
export function tangleOf(grid: Grid): number {
  const segments = segmentsOf(grid);
  let tangle = 0;
  for (const segment of canUntangle(grid) ? segments : []) {
    tangle += (CROSSING * crossingsOf(segment, segments)) / 2;
    tangle += THROUGH_A_BOX * grid.cells.filter((box) => passesThrough(segment, box)).length;
  }
  return tangle;
}

export function cellKey(x: number, y: number): number {
  return x * 1_000_003 + y;
}

/** Moves and swaps single boxes, taking a worse result less and less often as it cools. */
export function anneal(grid: Grid, dice: Dice, moves: number, heat: number): void {
  const segments = segmentsOf(grid);
  const untangling = canUntangle(grid);
  const boxes = new Map(grid.cells.map((cell) => [cell, { cell, own: [] as Segment[] }]));
  for (const segment of segments)
    for (const end of [segment.a, segment.b]) boxes.get(end)?.own.push(segment);
  const movable = grid.movable.flatMap(
    (index) => boxes.get(grid.cells[index] ?? { x: 0, y: 0 }) ?? [],
  );
  const standing = new Map(movable.map((box) => [cellKey(box.cell.x, box.cell.y), box]));
  type Box = (typeof movable)[number];

  function lengthCost(box: Box | undefined): number {
    let cost = 0;
    if (box) for (const segment of box.own) cost += lengthOf(segment);
    return cost;
  }

  function tangleCost(box: Box | undefined, limit = Infinity): number {
    let cost = 0;
    if (!box || !untangling) return cost;
    for (const segment of segments) if (passesThrough(segment, box.cell)) cost += THROUGH_A_BOX;
    for (const segment of box.own) {
      if (cost > limit) break;
      for (const other of grid.cells) if (passesThrough(segment, other)) cost += THROUGH_A_BOX;
      cost += CROSSING * crossingsOf(segment, segments);
    }
    return cost;
  }

  // Most moves are turned down, so what a box costs where it stands stays known for a while.
  const knownTangles = new Map<Box | undefined, number>();
  function standingTangle(box: Box | undefined): number {
    const cost = knownTangles.get(box) ?? tangleCost(box);
    if (untangling) knownTangles.set(box, cost);
    return cost;
  }

  function put(box: Box | undefined, x: number, y: number): void {
    if (!box) return;
    box.cell.x = x;
    box.cell.y = y;
  }

  for (let move = 0; move < moves; move++) {
    const box = movable[move % movable.length];
    // A hub's links are too many to weigh on every turn; its neighbours come to it.
    if (!box || box.own.length > MAX_LINKS_TO_UNTANGLE) continue;
    const { x: fromX, y: fromY } = box.cell;
    const link = box.own[Math.floor(dice.fraction() * 2 * box.own.length)];
    const anchor = link ? (link.a === box.cell ? link.b : link.a) : box.cell;
    const step = Math.floor(dice.fraction() * 25);
    const reach = move % 3 === 0 ? 5 : 3;
    const x = Math.round(anchor.x) + (step % reach) - (reach - 1) / 2;
    const y = Math.round(anchor.y) + (Math.floor(step / reach) % reach) - (reach - 1) / 2;
    const other = standing.get(cellKey(x, y));
    const rent = other ? 0 : grid.rent(x, y) - grid.rent(fromX, fromY);
    if (other === box || rent === Infinity || (other && other.own.length > MAX_LINKS_TO_UNTANGLE))
      continue;

    // The last tenth of the moves take only what is better.
    const tolerance = -heat * Math.max(0, 0.9 - move / moves) * Math.log(1 - dice.fraction());
    let allowance =
      tolerance -
      rent +
      lengthCost(box) +
      lengthCost(other) +
      standingTangle(box) +
      standingTangle(other);
    put(box, x, y);
    put(other, fromX, fromY);
    allowance -= lengthCost(box) + lengthCost(other);
    if (allowance > 0) allowance -= tangleCost(box, allowance);
    if (allowance > 0) allowance -= tangleCost(other, allowance);
    if (allowance > 0) {
      knownTangles.clear();
      standing.set(cellKey(x, y), box);
      if (other) standing.set(cellKey(fromX, fromY), other);
      else standing.delete(cellKey(fromX, fromY));
    } else {
      put(box, fromX, fromY);
      put(other, x, y);
    }
  }
}

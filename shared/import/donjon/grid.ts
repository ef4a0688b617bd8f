import { fail, ok, type Result } from '../../base/result';
import { addSpace, MAX_CELLS, OPEN, type Plan, type Space } from '../plan/plan';
import type { Room, Spot } from './schema';

const [ROOM, CORRIDOR, ROOM_ID, DOORS, STAIRS] = [2, 4, 0xffc0, 0x3f0000, 0xc00000];

/** The cells of a dungeon, and the space that each open one belongs to. */
export interface Grid {
  width: number;
  height: number;
  /** The margin all round, which the rows and columns of rooms, doors and stairs leave out. */
  bleed: number;
  bits: Uint32Array;
  spaces: (Space | undefined)[];
}

export function readGrid(cells: unknown[][], bleed: number): Result<Grid> {
  const height = cells.length;
  const width = cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width * height > MAX_CELLS) return fail(`Its grid has more than ${MAX_CELLS} cells.`);
  const bits = new Uint32Array(width * height);
  for (const [row, values] of cells.entries()) {
    for (const [col, value] of values.entries()) {
      const mask = typeof value === 'object' && value !== null ? NaN : Number(value);
      if (!Number.isInteger(mask)) {
        return fail(
          `It is a donjon file, but is broken at cells[${row}][${col}]: expected number.`,
        );
      }
      bits[row * width + col] = mask;
    }
  }
  return ok({ width, height, bleed, bits, spaces: new Array(bits.length).fill(undefined) });
}

/** The index of a cell, or -1 off the grid. */
export function indexOf({ width, height, bleed }: Grid, { row, col }: Spot): number {
  const [y, x] = [row + bleed, col + bleed];
  return y >= 0 && y < height && x >= 0 && x < width ? y * width + x : -1;
}

function spotOf({ width, bleed }: Grid, index: number): Spot {
  return { row: Math.floor(index / width) - bleed, col: (index % width) - bleed };
}

function isOpen({ bits }: Grid, index: number): boolean {
  return ((bits[index] ?? 0) & (ROOM | CORRIDOR | DOORS | STAIRS)) !== 0;
}

function neighbours({ width, bits }: Grid, index: number): number[] {
  const col = index % width;
  const all = [
    index - width,
    index + width,
    col > 0 ? index - 1 : -1,
    col < width - 1 ? index + 1 : -1,
  ];
  return all.filter((each) => each >= 0 && each < bits.length);
}

export function markRooms(grid: Grid, rooms: Map<number, { room: Room; space: Space }>): void {
  const marked = new Set<number>();
  for (const [index, mask] of grid.bits.entries()) {
    const id = (mask & ROOM_ID) >>> 6;
    if (!isOpen(grid, index) || !rooms.has(id)) continue;
    grid.spaces[index] ??= rooms.get(id)?.space;
    marked.add(id);
  }
  // A room whose id no cell holds is the open cells within its bounds.
  let budget = MAX_CELLS;
  for (const [id, { room, space }] of rooms) {
    if (marked.has(id)) continue;
    for (let row = room.north; row <= room.south && budget-- > 0; row++) {
      for (let col = room.west; col <= room.east && budget-- > 0; col++) {
        const index = indexOf(grid, { row, col });
        if (isOpen(grid, index)) grid.spaces[index] ??= space;
      }
    }
  }
}

/** Corridors exist only in the grid: each connected patch of the open cells left is one. */
export function markCorridors(plan: Plan, grid: Grid): void {
  for (let start = 0; start < grid.bits.length; start++) {
    if (grid.spaces[start] || !isOpen(grid, start)) continue;
    const { row, col } = spotOf(grid, start);
    const centre = { x: col, y: row };
    const space = addSpace(plan, {
      ref: `corridor ${row},${col}`,
      name: '',
      kind: 'corridor',
      centre,
    });
    const patch = [start];
    grid.spaces[start] = space;
    for (const index of patch) {
      for (const next of neighbours(grid, index)) {
        if (grid.spaces[next] || !isOpen(grid, next)) continue;
        grid.spaces[next] = space;
        patch.push(next);
      }
    }
    // Its place is the cell nearest its middle, since the middle itself may lie in a room.
    const spots = patch.map((index) => spotOf(grid, index));
    const mean = (axis: keyof Spot): number =>
      spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
    const middle = { row: mean('row'), col: mean('col') };
    const away = (spot: Spot): number => Math.hypot(spot.row - middle.row, spot.col - middle.col);
    const nearest = spots.reduce((a, b) => (away(b) < away(a) ? b : a));
    space.centre = { x: nearest.col, y: nearest.row };
  }
}

/** Joins the spaces whose cells touch, and returns each one's neighbours. */
export function joinSpaces(plan: Plan, grid: Grid): Map<Space, Set<Space>> {
  const joined = new Map(plan.spaces.map((space) => [space, new Set<Space>()]));
  for (const [index, from] of grid.spaces.entries()) {
    if (!from) continue;
    for (const next of neighbours(grid, index)) {
      const to = grid.spaces[next];
      if (!to || to === from || joined.get(from)?.has(to)) continue;
      joined.get(from)?.add(to);
      joined.get(to)?.add(from);
      plan.ways.push({ from, to, door: OPEN });
    }
  }
  return joined;
}

const STEPS = new Map(
  Object.entries({ north: [-1, 0], south: [1, 0], west: [0, -1], east: [0, 1] } as const),
);

/** The last space on the way out from an egress, so that a door on that way is kept. */
export function outermost(grid: Grid, { row, col }: Spot, direction: string): Space | undefined {
  const [down, across] = STEPS.get(direction) ?? [grid.height, 0];
  let last: Space | undefined;
  for (let steps = 0; ; steps++) {
    const next = grid.spaces[indexOf(grid, { row: row + down * steps, col: col + across * steps })];
    if (!next || (last && next !== last && next.kind === 'room')) return last;
    last = next;
  }
}

import { contours } from 'd3-contour';
import { createNoise2D } from 'simplex-noise';
import { seededDice } from '../dice/dice';
import { hashText } from '../dice/hash';
import { hull, inflate, type Box } from '../geometry/boxes';
import { thinned } from '../geometry/curves';
import { segmentsOf, type Segment } from '../geometry/lines';
import { between, clamp, distance, heading, step, type Point } from '../geometry/points';
import type { Shore } from '../model/drawing';
import { OPEN_SEA, RIPPLE_REACH, type Depths, type Shoreline } from './shoreline';

/** Land reaches at least `margin` round each. */
export type Piece = { margin: number } & ({ box: Box } | { line: Segment });

interface Character {
  length(dx: number, dy: number): number;
  /** How far apart two pieces start to flow together. */
  blend: number;
  /** Land added at a point. It is never taken away, so a shore cannot cut a name. */
  growth?(x: number, y: number): number;
  /** Set where round bulges stand shoulder to shoulder along the shore. */
  lobes?: true;
}

const round = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
const CHARACTERS: Record<Shore, Character> = {
  smooth: { length: round, blend: 44 },
  rough: {
    length: round,
    blend: 20,
    growth: (x, y) => 8 + 7 * noise(x / 52, y / 52) + 4.5 * noise(x / 17 + 9, y / 17),
  },
  lobed: { length: round, blend: 30, lobes: true },
  stepped: { length: Math.max, blend: 0 },
  faceted: { length: (dx, dy) => Math.max(dx, dy, (dx + dy) * Math.SQRT1_2), blend: 0 },
};

const RIPPLES = [9, 20, RIPPLE_REACH];
const FINEST_CELL = 9;
const STEP = { length: 64, snap: 2 * FINEST_CELL };
/** A lake or an inlet that is smaller than these would look like a slip of the pen. */
const LEAST_LAKE = 26_000;
const LEAST_INLET = 40;
const LOBE = { least: 26, range: 18 };

/** One field for all shores. Each island lies over its own part of it. */
const noise = createNoise2D(seededDice('shore').fraction);

function boxOfPiece(piece: Piece): Box {
  return 'box' in piece ? piece.box : hull(piece.line);
}

function snapped(value: number, whole: (value: number) => number): number {
  return whole(value / STEP.snap) * STEP.snap;
}

/** Upright boxes on a grid, with a slanting line as a flight of them. */
function inSteps(piece: Piece): Piece[] {
  const steps = 'line' in piece ? Math.ceil(distance(...piece.line) / STEP.length) || 1 : 1;
  return Array.from({ length: steps }, (_, index) => {
    const part =
      'line' in piece
        ? hull([index, index + 1].map((at) => between(...piece.line, at / steps)))
        : piece.box;
    const { x, y, width, height } = inflate(part, piece.margin - 3);
    const outer = hull([
      { x: snapped(x, Math.floor), y: snapped(y, Math.floor) },
      { x: snapped(x + width, Math.ceil), y: snapped(y + height, Math.ceil) },
    ]);
    return { box: inflate(outer, -12), margin: 12 };
  });
}

function addLand(
  { values, columns, rows, cell, ...origin }: Depths,
  piece: Piece,
  { length, blend }: Character,
): void {
  const { x: left, y: top, width, height } = boxOfPiece(piece);
  const { margin } = piece;
  const reach = margin + OPEN_SEA;
  const span = (start: number, size: number, count: number): [number, number] => [
    Math.max(0, Math.ceil((start - reach) / cell)),
    Math.min(count - 1, Math.floor((start + size + reach) / cell)),
  ];
  const [[first, last], [upper, lower]] = [
    span(left - origin.x, width, columns),
    span(top - origin.y, height, rows),
  ];
  const [from, to] = 'line' in piece ? piece.line : [];
  const way = from &&
    to && { x: to.x - from.x, y: to.y - from.y, squared: distance(from, to) ** 2 || 1 };
  for (let row = upper; row <= lower; row++) {
    const y = origin.y + row * cell;
    for (let column = first; column <= last; column++) {
      const x = origin.x + column * cell;
      let dx = Math.max(0, left - x, x - left - width);
      let dy = Math.max(0, top - y, y - top - height);
      if (way) {
        const share = clamp(((x - from.x) * way.x + (y - from.y) * way.y) / way.squared, 0, 1);
        dx = Math.abs(x - from.x - share * way.x);
        dy = Math.abs(y - from.y - share * way.y);
      }
      const index = row * columns + column;
      const known = values[index] ?? OPEN_SEA;
      const depth = length(dx, dy) - margin;
      const nearness =
        blend && known < OPEN_SEA ? Math.max(0, 1 - Math.abs(known - depth) / blend) : 0;
      values[index] = Math.min(known, depth) - (nearness * nearness * blend) / 4;
    }
  }
}

/** Gives each sample the least depth within `reach` samples of it, and turns its sign. */
function spreadLeast({ values, columns }: Depths, reach: number): void {
  for (const stride of [1, columns])
    for (let pass = 0; pass < reach; pass++) {
      const before = values.slice();
      for (let index = stride; index < values.length - stride; index++) {
        const near = Math.min(before[index - stride] ?? 0, before[index + stride] ?? 0);
        if (near < (before[index] ?? 0)) values[index] = near;
      }
    }
  for (let index = 0; index < values.length; index++) values[index] = -(values[index] ?? 0);
}

/** Swells the land and shrinks it again, which closes narrow inlets and leaves the rest as it was. */
function closeInlets(depths: Depths): void {
  const reach = Math.floor(LEAST_INLET / 2 / depths.cell);
  spreadLeast(depths, reach);
  spreadLeast(depths, reach);
}

function grow({ values, columns, cell, x, y }: Depths, { growth }: Character, seed: string): void {
  if (!growth) return;
  const [across, down] = [x + (hashText(seed, 2) % 9000), y + (hashText(seed, 3) % 9000)];
  for (let index = 0; index < values.length; index++) {
    const depth = values[index] ?? OPEN_SEA;
    if (depth >= OPEN_SEA || depth < -1.5 * cell) continue;
    const more = growth(
      across + (index % columns) * cell,
      down + Math.floor(index / columns) * cell,
    );
    values[index] = depth - more;
  }
}

/** Discs that stand just inside a ring, and bulge out of it. */
function lobesAlong(ring: Point[], seed: string): Piece[] {
  const lobes: Piece[] = [];
  const radiusOf = (index: number): number => LOBE.least + (hashText(seed, index) % LOBE.range);
  let ahead = 0;
  for (const [from, to] of segmentsOf(ring)) {
    const length = distance(from, to);
    while (ahead < length) {
      const radius = radiusOf(lobes.length);
      lobes.push({
        box: hull([step(from, heading(from, to), ahead, -radius * 0.55)]),
        margin: radius,
      });
      ahead += 0.85 * (radius + radiusOf(lobes.length));
    }
    ahead -= length;
  }
  return lobes;
}

function areaOf(ring: Point[]): number {
  return Math.abs(
    ring.reduce(
      (sum, a, index) =>
        sum + a.x * (ring.at(index - 1)?.y ?? 0) - a.y * (ring.at(index - 1)?.x ?? 0),
      0,
    ) / 2,
  );
}

function halved({ values, columns, rows, cell, x, y }: Depths): Depths {
  const half = { x, y, columns: Math.ceil(columns / 2), rows: Math.ceil(rows / 2), cell: 2 * cell };
  const kept = new Float32Array(half.columns * half.rows);
  for (let index = 0; index < kept.length; index++)
    kept[index] =
      values[2 * (Math.floor(index / half.columns) * columns + (index % half.columns))] ?? OPEN_SEA;
  return { ...half, values: kept };
}

/** Each part of the land within a depth, as its outline and then its lakes. */
function contourOf({ values, columns, rows, cell, x, y }: Depths, depth: number): Point[][][] {
  const heights = values.slice();
  for (let index = 0; index < heights.length; index++) heights[index] = -(heights[index] ?? 0);
  const pointAt = ([column = 0, row = 0]: number[]): Point => ({
    x: x + (column - 0.5) * cell,
    y: y + (row - 0.5) * cell,
  });
  // It reads any list of numbers, though its typings ask for an array.
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(heights as unknown as number[], -depth);
  return coordinates.map((polygon) => polygon.map((ring) => thinned(ring.map(pointAt), 0.45)));
}

/** A larger island is sampled more coarsely, so that none takes more than about `cells` samples. So is a sketchy one. */
export function traceShore(
  pieces: readonly Piece[],
  shore: Shore,
  seed: string,
  cells: number,
  isSketchy = false,
): Shoreline {
  const character = CHARACTERS[shore];
  const all = hull(
    pieces.map((piece) =>
      inflate(boxOfPiece(piece), piece.margin + OPEN_SEA + (character.lobes ? 16 : 0)),
    ),
  );
  const cell =
    FINEST_CELL *
    (Number(isSketchy) +
      Math.max(1, Math.ceil(Math.sqrt((all.width * all.height) / cells) / FINEST_CELL)));
  // Samples lie between the lines that steps snap to, which keeps their corners sharp.
  const [x = 0, y = 0] = [all.x, all.y].map((start) => (Math.floor(start / cell) - 2.5) * cell);
  const [columns = 0, rows = 0] = [all.width, all.height].map((size) => Math.ceil(size / cell) + 7);
  const depths = {
    x,
    y,
    columns,
    rows,
    cell,
    values: new Float32Array(columns * rows).fill(OPEN_SEA),
  };
  const widened = pieces.map((piece) => ({
    ...piece,
    margin: piece.margin + Math.max(0, cell - 2 * FINEST_CELL) * 0.6,
  }));
  for (const piece of shore === 'stepped' && cell < STEP.length
    ? widened.flatMap(inSteps)
    : widened)
    addLand(depths, piece, character);
  closeInlets(depths);
  grow(depths, character, seed);

  if (character.lobes)
    for (const [outer = []] of contourOf(depths, 0))
      for (const lobe of lobesAlong(outer, seed)) addLand(depths, lobe, { ...character, blend: 0 });
  const isLarge = (least: number) => (ring: Point[]) => areaOf(ring) > least;
  const coast = contourOf(depths, 0).flatMap(([outer = [], ...lakes]) => [
    ...[outer].filter(isLarge(900)),
    ...lakes.filter(isLarge(LEAST_LAKE)),
  ]);
  // Ripples are faint, so every second sample will do for them.
  const coarse = cell > FINEST_CELL ? depths : halved(depths);
  const ripples = RIPPLES.slice(0, cell > 4 * FINEST_CELL ? 0 : isSketchy ? 1 : undefined).map(
    (depth) =>
      contourOf(coarse, depth)
        .map(([outer = []]) => outer)
        .filter(isLarge(4000)),
  );
  return { coast, ripples, box: hull(coast.flat()), depths };
}

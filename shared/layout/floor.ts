import { inflate, overlaps, shifted, union, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { snap } from './extents';

const TILE = 512;
/** A box on more tiles than this is cheaper to test directly. */
const MAX_TILES = 256;
/** How many steps out a search goes before it settles for the edge of everything. */
const MAX_RINGS = 24;

function tilesOf(box: Box): string[] | undefined {
  const [left, top] = [Math.floor(box.x / TILE), Math.floor(box.y / TILE)];
  const [right, bottom] = [
    Math.floor((box.x + box.width) / TILE),
    Math.floor((box.y + box.height) / TILE),
  ];
  if ((right - left + 1) * (bottom - top + 1) > MAX_TILES) return undefined;
  const tiles: string[] = [];
  for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) tiles.push(`${x} ${y}`);
  return tiles;
}

/** Steps from a point, nearest first; among equals, east before south before the rest. */
const STEPS: Point[] = Array.from({ length: (2 * MAX_RINGS + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * MAX_RINGS + 1)) - MAX_RINGS,
  y: Math.floor(index / (2 * MAX_RINGS + 1)) - MAX_RINGS,
})).sort(
  (a, b) => a.x * a.x + a.y * a.y - b.x * b.x - b.y * b.y || b.x + b.y - a.x - a.y || b.x - a.x,
);

/** The room that is taken inside one container, while things are being put in it. */
export class Floor {
  bounds: Box | undefined;
  readonly #tiles = new Map<string, Box[]>();
  readonly #large: Box[] = [];
  readonly #all: Box[] = [];

  take(box: Box): void {
    this.bounds = union(this.bounds ? [this.bounds, box] : [box]);
    this.#all.push(box);
    const tiles = tilesOf(box);
    if (!tiles) this.#large.push(box);
    for (const tile of tiles ?? []) {
      const here = this.#tiles.get(tile);
      if (here) here.push(box);
      else this.#tiles.set(tile, [box]);
    }
  }

  isFree(box: Box): boolean {
    const tiles = tilesOf(box);
    const nearby = tiles
      ? [this.#large, ...tiles.map((tile) => this.#tiles.get(tile) ?? [])]
      : [this.#all];
    return !nearby.some((boxes) => boxes.some((other) => overlaps(box, other)));
  }

  /**
   * Takes the free spot nearest to `near` for something of this extent, `clearance` from all else.
   * The search moves in steps of `stride`, and passes over spots that are not `preferred` if it can.
   */
  settle(
    extent: Box,
    near: Point,
    clearance: Point,
    stride: Point,
    preferred?: (box: Box) => boolean,
  ): Point {
    let spot: Point | undefined;
    for (const step of STEPS) {
      const candidate = snap({ x: near.x + step.x * stride.x, y: near.y + step.y * stride.y });
      const box = shifted(extent, candidate);
      if (!this.isFree(inflate(box, clearance.x, clearance.y))) continue;
      spot ??= candidate;
      if (preferred && !preferred(box)) continue;
      spot = candidate;
      break;
    }
    spot ??= this.#beyondTheEdge(extent, near, clearance);
    this.take(shifted(extent, spot));
    return spot;
  }

  #beyondTheEdge(extent: Box, near: Point, clearance: Point): Point {
    const { x, y, width, height } = this.bounds ?? extent;
    return snap(
      width < height
        ? { x: x + width + 2 * clearance.x - extent.x, y: near.y }
        : { x: near.x, y: y + height + 2 * clearance.y - extent.y },
    );
  }
}

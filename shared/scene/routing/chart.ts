import { distanceFrom, distanceToLine, gapBetween } from '../../geometry/bodies';
import { hull, inflate, overlaps, type Box } from '../../geometry/boxes';
import { distanceToSegment, passage, segmentsOf, type Segment } from '../../geometry/lines';
import { between, clamp, distance, type Point } from '../../geometry/points';
import type { Obstacle } from '../placing/obstacles';
import { depthAt } from '../shoreline';

export const CELL = 12;
const TILE = 20;
/** How far from a thing a line would rather stay, and from a shore. */
const ROOM = { thing: 34, shore: 58, line: 12 };
/** For each unit of length, beside the 1 that open sea costs. */
const TOLLS = { near: 1.6, touching: 5, ownLand: 1.2, nearLand: 1.4, line: 4.5 };

export interface Traveller {
  /** Half its line's width, and a little air. */
  berth: number;
  /** The nodes whose land it may cross. */
  homes: ReadonlySet<string | undefined>;
  obstaclesIn(area: Box): Obstacle[];
}

/** Of a long line, only the few segments that matter there. */
function within(area: Box, obstacle: Obstacle): Obstacle[] {
  if (!('segments' in obstacle)) return [obstacle];
  const segments = obstacle.segments.filter(([a, b]) => passage(a, b, area));
  return segments.length ? [{ ...obstacle, segments, box: hull(segments.flat()) }] : [];
}

/** What it costs one link to run through each cell of the map. Only the tiles that it comes to are surveyed. */
export class Chart {
  readonly #traveller: Traveller;
  readonly #tiles = new Map<number, { obstacles: Obstacle[]; tolls: Float32Array }>();

  constructor(traveller: Traveller) {
    this.#traveller = traveller;
  }

  tollAt(column: number, row: number): number {
    const [across, down] = [Math.floor(column / TILE), Math.floor(row / TILE)];
    const { obstacles, tolls } = this.#tile(across, down);
    const index = (row - down * TILE) * TILE + column - across * TILE;
    if (tolls[index]) return tolls[index];
    const point = { x: column * CELL, y: row * CELL };
    let toll = 1;
    for (const obstacle of obstacles)
      if (gapBetween(point, obstacle.box) < ROOM.shore) toll += this.#tollOf(obstacle, point);
    tolls[index] = toll;
    return tolls[index] ?? toll;
  }

  costOf([from, to]: Segment): number {
    const length = distance(from, to);
    const samples = Math.ceil(length / CELL) || 1;
    let tolls = 0;
    for (let sample = 0.5; sample < samples; sample++) {
      const { x, y } = between(from, to, sample / samples);
      tolls += this.tollAt(Math.round(x / CELL), Math.round(y / CELL));
    }
    return (tolls * length) / samples;
  }

  /** Whether a line touches no disc, label or foreign land. Unlike a cost, this is exact. */
  isClear(points: readonly Point[]): boolean {
    return segmentsOf(points).every((line) => {
      const strides = Math.ceil(distance(...line) / ROOM.shore) || 1;
      const tiles = new Set<Obstacle[]>();
      for (let stride = 0.5; stride < strides; stride++) {
        const { x, y } = between(...line, stride / strides);
        tiles.add(this.#tile(Math.floor(x / CELL / TILE), Math.floor(y / CELL / TILE)).obstacles);
      }
      const area = inflate(hull(line), this.#traveller.berth);
      return ![...tiles].some((obstacles) =>
        obstacles.some((each) => overlaps(each.box, area) && this.#blocks(each, line)),
      );
    });
  }

  #tile(across: number, down: number): { obstacles: Obstacle[]; tolls: Float32Array } {
    const key = across * 2 ** 22 + down;
    let tile = this.#tiles.get(key);
    if (!tile) {
      const side = TILE * CELL;
      const area = inflate(
        { x: across * side, y: down * side, width: side, height: side },
        ROOM.shore,
      );
      tile = {
        obstacles: this.#traveller.obstaclesIn(area).flatMap((each) => within(area, each)),
        tolls: new Float32Array(TILE * TILE),
      };
      this.#tiles.set(key, tile);
    }
    return tile;
  }

  #tollOf(obstacle: Obstacle, point: Point): number {
    const { berth, homes } = this.#traveller;
    const fading = (gap: number, room: number): number => clamp(1 - gap / room, 0, 1);
    // It rises towards the middle of a thing, so that a line with no way round takes the least bad one.
    const touching = (gap: number): number => TOLLS.touching * clamp(berth + CELL / 2 - gap, 0, 16);
    if ('segments' in obstacle) {
      const gap = obstacle.segments.reduce(
        (least, line) => Math.min(least, distanceToSegment(point, line)),
        Infinity,
      );
      return gap < obstacle.width / 2 + ROOM.line ? TOLLS.line : 0;
    }
    if (obstacle.kind === 'land') {
      const depth = depthAt(obstacle.shoreline, point);
      return homes.has(obstacle.owner)
        ? TOLLS.ownLand * fading(depth - 16, ROOM.shore - 16)
        : TOLLS.nearLand * fading(depth, ROOM.shore) + touching(depth - 2);
    }
    const gap =
      'body' in obstacle ? distanceFrom(obstacle.body, point) : gapBetween(point, obstacle.box);
    return (
      TOLLS.near * fading(gap, ROOM.thing) +
      touching(gap) * (obstacle.kind === 'label' && obstacle.minor ? 0.3 : 1)
    );
  }

  #blocks(obstacle: Obstacle, line: Segment): boolean {
    const { berth, homes } = this.#traveller;
    if ('segments' in obstacle) return false;
    if ('body' in obstacle) return distanceToLine(obstacle.body, line) < berth;
    const [enters, leaves] = passage(...line, inflate(obstacle.box, berth)) ?? [1, 0];
    if (obstacle.kind !== 'land') return enters < leaves;
    const stride = 9 / (distance(...line) || 1);
    for (let share = enters; share <= leaves && !homes.has(obstacle.owner); share += stride)
      if (depthAt(obstacle.shoreline, between(...line, share)) < berth + 2) return true;
    return false;
  }
}

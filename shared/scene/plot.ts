import { cornersOf, inflate, type Box } from '../geometry/boxes';
import { OPEN_SEA, type Shoreline } from './shoreline';

// A real place is no island. It is a rectangle of squared paper, as a surveyor would draw it.

export const SQUARE = 32;
/** From the squares to the outer line. */
export const BORDER = 7;
const MOST_SAMPLES = 36_000;

/** A plot of whole squares that holds a box. Its outer line is a shore for all else to keep off. */
export function plotRound(held: Box): Shoreline {
  const spare = (length: number): number => (Math.ceil(length / SQUARE) * SQUARE - length) / 2;
  const box = inflate(held, spare(held.width) + SQUARE / 2 + BORDER, spare(held.height) + BORDER);
  const area = inflate(box, OPEN_SEA + SQUARE);
  const cell = Math.max(8, Math.ceil(Math.sqrt((area.width * area.height) / MOST_SAMPLES)));
  const [columns, rows] = [Math.ceil(area.width / cell) + 1, Math.ceil(area.height / cell) + 1];
  const values = Float32Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [area.x + (index % columns) * cell, area.y + Math.floor(index / columns) * cell];
    const across = Math.max(box.x - x, x - box.x - box.width);
    const down = Math.max(box.y - y, y - box.y - box.height);
    return Math.min(OPEN_SEA, Math.max(across, down));
  });
  const depths = { x: area.x, y: area.y, values, columns, rows, cell };
  return { coast: [cornersOf(box)], ripples: [], box, depths };
}

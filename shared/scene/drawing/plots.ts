import { range } from 'es-toolkit';
import { cornersOf, inflate, type Box } from '../../geometry/boxes';
import type { Point } from '../../geometry/points';
import type { Dash } from '../../views/map-view';
import { solid, type Mark } from '../marks';
import { BORDER, SQUARE } from '../plot';

/** A vast plot has larger squares. */
const MOST_RULES = 120;

/** Squared paper in a double border. */
export function plotMarks(plot: Box, dash: Dash, square = SQUARE): Mark[] {
  const box = inflate(plot, -BORDER);
  const { x, y, width, height } = box;
  const pitch = square * Math.ceil(Math.max(width, height) / square / MOST_RULES);
  const steps = (length: number): number[] =>
    range(1, Math.ceil(length / pitch - 0.01)).map((index) => index * pitch);
  const rule = (...points: Point[]): Mark => ({
    kind: 'line',
    points,
    strokes: [solid('grid', 1)],
  });
  return [
    {
      kind: 'shape',
      rings: [cornersOf(plot)],
      fill: 'earth',
      stroke: { ink: 'shore', weight: 3.6, dash },
    },
    ...steps(width).map((at) => rule({ x: x + at, y }, { x: x + at, y: y + height })),
    ...steps(height).map((at) => rule({ x, y: y + at }, { x: x + width, y: y + at })),
    { kind: 'shape', rings: [cornersOf(box)], stroke: solid('shore', 1.3) },
  ];
}

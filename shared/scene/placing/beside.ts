import { rimTowards, type Body } from '../../geometry/bodies';
import { boxAround, centreOf, type Box, type Size } from '../../geometry/boxes';
import { step, type Point } from '../../geometry/points';
import type { LabelSide } from '../../model/drawing';

export const SIDE_WAYS: Record<LabelSide, Point> = {
  above: { x: 0, y: -1 },
  'above-right': { x: 1, y: -1 },
  right: { x: 1, y: 0 },
  'below-right': { x: 1, y: 1 },
  below: { x: 0, y: 1 },
  'below-left': { x: -1, y: 1 },
  left: { x: -1, y: 0 },
  'above-left': { x: -1, y: -1 },
};

/** A box on one side of a body, `gap` from its rim. */
export function boxBeside(body: Body, { width, height }: Size, side: LabelSide, gap: number): Box {
  const way = SIDE_WAYS[side];
  const share = way.x && way.y ? Math.SQRT1_2 : 1;
  const { x, y } = centreOf(body.box);
  const out = (half: number): number => half - body.radius + (body.radius + gap) * share;
  const centre = {
    x: x + way.x * (out(body.box.width / 2) + width / 2),
    y: y + way.y * (out(body.box.height / 2) + height / 2),
  };
  return boxAround(centre, width, height);
}

/** A point just outside a body, towards a box. */
export function rootOutside(body: Body, side: LabelSide): Point {
  const way = SIDE_WAYS[side];
  return step(rimTowards(body, way), way, 1);
}

/** How far a box sticks out of another, in all. */
export function overhang(box: Box, outer: Box | undefined): number {
  if (!outer) return 0;
  return (
    Math.max(0, outer.x - box.x, box.x + box.width - outer.x - outer.width) +
    Math.max(0, outer.y - box.y, box.y + box.height - outer.y - outer.height)
  );
}

import { boxAround, holds, inflate } from '../geometry/boxes';
import { distanceToSegment, segmentsOf } from '../geometry/lines';
import type { Point } from '../geometry/points';
import type { Depiction, Mark } from './marks';
import type { Scene } from './scene';

function touches(mark: Mark, point: Point, slack: number): boolean {
  if ('box' in mark) return holds(inflate(mark.box, 1), point);
  return segmentsOf(mark.points).some((segment) => distanceToSegment(point, segment) <= slack);
}

/** What is drawn at a point, the topmost first. A line counts from `slack` away. */
export function depictionsAt(scene: Scene, point: Point, slack: number): Depiction[] {
  const near = scene.depictions(boxAround(point, 2 * slack));
  return near
    .filter(
      ({ kind, marks }) => kind !== 'party' && marks.some((mark) => touches(mark, point, slack)),
    )
    .reverse();
}

import { distanceFrom } from '../geometry/bodies';
import { holds, inflate } from '../geometry/boxes';
import { distanceToSegment, segmentsOf } from '../geometry/lines';
import type { Point } from '../geometry/points';
import { boundsOf, type Depiction, type Mark } from './marks';
import type { Scene } from './scene';
import { depthAt } from './shoreline';

function touches(mark: Mark, point: Point, slack: number): boolean {
  if (mark.kind === 'box') return distanceFrom(mark, point) <= 1;
  if (mark.kind !== 'line') return holds(inflate(boundsOf([mark]), 1), point);
  const reach = Math.max(slack, ...mark.strokes.map(({ weight }) => weight / 2));
  return segmentsOf(mark.points).some((segment) => distanceToSegment(point, segment) <= reach);
}

/** What is drawn at a point, the topmost first, labels aside. A line counts from `slack` away. */
export function depictionsAt(
  scene: Scene,
  depictions: readonly Depiction[],
  point: Point,
  slack: number,
): Depiction[] {
  const isAt = ({ kind, key, bounds, body, details }: Depiction): boolean => {
    if (kind === 'party' || !holds(inflate(bounds, slack), point)) return false;
    const shoreline = kind === 'node' && scene.shoreline(key);
    return shoreline
      ? depthAt(shoreline, point) < slack
      : [...body, ...details].some((mark) => touches(mark, point, slack));
  };
  return depictions.filter(isAt).reverse();
}

import { union, type Box } from '../geometry/boxes';
import { boxOf, worldPosition } from '../layout/extents';
import type { PlacedId, Placement } from '../layout/placement';
import { isIdOf, type ElementId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { outermostPlaced } from './move';

export type Axis = 'x' | 'y';
const SIZE = { x: 'width', y: 'height' } as const;

function boxesFor(map: AtlasMap, ids: readonly ElementId[]): { id: PlacedId; box: Box }[] {
  return outermostPlaced(map, ids).map((id) => ({
    id,
    box: isIdOf('captions', id)
      ? { ...worldPosition(map, id), width: 0, height: 0 }
      : boxOf(map, id),
  }));
}

function moved(map: AtlasMap, id: PlacedId, axis: Axis, by: number): Placement[] {
  const position = findElement(map, id)?.position;
  return position
    ? [{ id, position: { ...position, [axis]: position[axis] + Math.round(by) } }]
    : [];
}

/** Lines things up at the start (0), middle (0.5) or end (1) of the space that they take. */
export function aligned(
  map: AtlasMap,
  ids: readonly ElementId[],
  axis: Axis,
  at: number,
): Placement[] {
  const boxes = boxesFor(map, ids);
  const whole = union(boxes.map(({ box }) => box));
  const lineOf = (box: Box): number => box[axis] + at * box[SIZE[axis]];
  return boxes.flatMap(({ id, box }) => moved(map, id, axis, lineOf(whole ?? box) - lineOf(box)));
}

/** Makes the gaps between things equal, leaving the outer two where they are. */
export function distributed(map: AtlasMap, ids: readonly ElementId[], axis: Axis): Placement[] {
  const size = SIZE[axis];
  const boxes = boxesFor(map, ids).sort((a, b) => a.box[axis] - b.box[axis]);
  const whole = union(boxes.map(({ box }) => box));
  if (!whole || boxes.length < 3) return [];
  const gap =
    (whole[size] - boxes.reduce((sum, { box }) => sum + box[size], 0)) / (boxes.length - 1);
  let next = whole[axis];
  return boxes.flatMap(({ id, box }) => {
    const by = next - box[axis];
    next += box[size] + gap;
    return moved(map, id, axis, by);
  });
}

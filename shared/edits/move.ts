import { MAX_NESTING } from '../base/limits';
import { minus, plus, type Point } from '../geometry/points';
import { extentOf, worldPosition } from '../layout/extents';
import { freeSpots } from '../layout/free-spot';
import type { PlacedId, Placement } from '../layout/placement';
import { mintFrameNumber } from '../model/create';
import { isA, isIdOf, type ElementId, type FrameId } from '../model/ids';
import { ancestorsOf, containerOf, descendantsOf, type ContainerId } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { depthInside, placeIn, TOO_DEEP } from './add';
import { GONE, refuse, type Edit } from './edit';
import { updateElements } from './update';

export function place(placements: readonly Placement[], label = 'Arrange'): Edit {
  return {
    label,
    apply(map, before) {
      for (const { id, position } of placements) {
        const old = findElement(before, id)?.position;
        if (old?.x === position.x && old.y === position.y) continue;
        const element = findElement(map, id);
        if (element) element.position = { x: position.x, y: position.y };
      }
    },
  };
}

/** Those of the ids that have a position, less those that move anyway with another of them. */
export function outermostPlaced(map: AtlasMap, ids: readonly ElementId[]): PlacedId[] {
  const chosen = new Set<ElementId | undefined>(ids);
  return ids.filter((id): id is PlacedId => {
    const element = findElement(map, id);
    if (!isA(element, 'nodes', 'frames', 'captions')) return false;
    if (!isA(element, 'nodes') && chosen.has(element.node)) return false;
    return (
      !isA(element, 'frames') ||
      !ancestorsOf(map, element).some((ancestor) => chosen.has(ancestor.id))
    );
  });
}

export function moveElements(ids: readonly ElementId[], by: Point, mergeKey?: string): Edit {
  return {
    label: 'Move',
    mergeKey,
    apply(map, before) {
      const placements = outermostPlaced(before, ids).flatMap((id) => {
        const element = findElement(before, id);
        return element ? [{ id, position: plus(element.position, by) }] : [];
      });
      return place(placements).apply(map, before);
    },
  };
}

function deepestWithin(map: AtlasMap, frame: Frame): number {
  const own = ancestorsOf(map, frame).length;
  return descendantsOf(map, frame.id).reduce(
    (deepest, inner) => Math.max(deepest, ancestorsOf(map, inner).length - own),
    0,
  );
}

/**
 * Puts frames, with what is nested in them, in another node or frame, or in none. They land at the
 * free spots nearest to where a drag of `by` leaves them; with no drag, beside what is there.
 */
export function moveFramesInto(ids: readonly FrameId[], container: ContainerId, by?: Point): Edit {
  return {
    label: 'Move frame',
    apply(map, before) {
      const target = container && findElement(before, container);
      if (container && !target) return GONE;
      const frames = outermostPlaced(before, ids).flatMap(
        (id) => (isIdOf('frames', id) && before.frames[id]) || [],
      );
      const around = new Set(isA(target, 'frames') ? [target, ...ancestorsOf(before, target)] : []);
      if (frames.some((frame) => around.has(frame)))
        return refuse('A frame cannot be nested inside itself.');
      const arriving = frames.filter((frame) => containerOf(frame) !== container);
      if (
        arriving.some(
          (frame) => depthInside(before, container) + deepestWithin(before, frame) > MAX_NESTING,
        )
      )
        return TOO_DEEP;

      if (by)
        moveElements(
          frames.filter((frame) => containerOf(frame) === container).map(({ id }) => id),
          by,
        ).apply(map, before);
      const origin = worldPosition(before, container);
      const findSpot = freeSpots(before, container);
      const { node, parent } = placeIn(before, container);
      for (const frame of arriving) {
        const near = by && minus(plus(worldPosition(before, frame.id), by), origin);
        const position = findSpot(extentOf(before, frame.id), near);
        for (const { id } of [frame, ...descendantsOf(before, frame.id)]) {
          const moved = map.frames[id];
          if (!moved) continue;
          if (id === frame.id) {
            moved.position = position;
            if (parent) moved.parent = parent;
            else delete moved.parent;
          }
          if (moved.node === node) continue;
          // A loose frame has nothing to inherit from.
          if (!node) moved.level ??= moved.node && before.nodes[moved.node]?.level;
          if (node) moved.node = node;
          else delete moved.node;
          moved.number = mintFrameNumber(map, node);
          delete moved.order;
        }
      }
    },
  };
}

/** Puts vertices, creatures, keys and items in a frame, or with none, off the map. */
export function moveThingsTo(ids: readonly ElementId[], frame: FrameId | undefined): Edit {
  return updateElements(ids, 'Move', (thing) => {
    if (!isA(thing, 'vertices', 'keys', 'occupants', 'items')) return;
    if (frame) thing.frame = frame;
    else delete thing.frame;
    if (isA(thing, 'occupants')) delete thing.node;
    else if (!isA(thing, 'vertices')) delete thing.carrier;
  });
}

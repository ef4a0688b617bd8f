import { minBy } from 'es-toolkit';
import { clamp } from '../geometry/points';
import {
  canBendBetween,
  COLOURS,
  FARTHEST_BEND,
  FRAME_SIZES,
  LABEL_SIDES,
  SHAPES,
  SHORES,
  type Bend,
} from '../model/drawing';
import { drawingChoicesOf } from '../model/drawing-choices';
import {
  idsOf,
  type BarrierId,
  type ConduitId,
  type ElementId,
  type FrameId,
  type NodeId,
} from '../model/ids';
import { placesJoinedBy, type Barrier, type Conduit } from '../model/links';
import { findElement, type AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { bendLinks, drawFrames, drawNodes, type FrameChoices, type NodeChoices } from './drawing';
import { inOneStep, type Edit } from './edit';
import { updateElements } from './update';

// The drawing choices a step at a time, as keys make them.

const USUAL_SIZE = 1;
export const SIZE_STEPS = [FRAME_SIZES.least, 0.8, USUAL_SIZE, 1.25, 1.5, FRAME_SIZES.most];

/** Each frame goes to the next step from its own size. */
export function stepSize(ids: readonly FrameId[], way: 'larger' | 'smaller'): Edit {
  return updateElements(ids, `Make ${way}`, (frame) => {
    const now = frame.size ?? USUAL_SIZE;
    const next =
      way === 'larger'
        ? SIZE_STEPS.find((size) => size > now)
        : SIZE_STEPS.findLast((size) => size < now);
    if (next === USUAL_SIZE) delete frame.size;
    else if (next) frame.size = next;
  });
}

/** After the last comes the automatic one. */
function after<V>(values: readonly V[], now: V | undefined): V | undefined {
  return values[now === undefined ? 0 : values.indexOf(now) + 1];
}

// Several things all follow the first, so that they agree from then on.

export function nextShape(map: AtlasMap, ids: readonly FrameId[]): Edit {
  // A frame with no shape is a circle already, and an area a square.
  const shape = after(
    SHAPES,
    (ids[0] && map.frames[ids[0]]?.shape) ?? (isReal(map, ids[0]) ? 'square' : 'circle'),
  );
  return drawFrames(ids, 'Change shape', { shape });
}

export function nextShore(map: AtlasMap, ids: readonly NodeId[]): Edit {
  return drawNodes(ids, 'Change shore', {
    shore: after(SHORES, ids[0] && map.nodes[ids[0]]?.shore),
  });
}

type PlaceIds = readonly (FrameId | NodeId)[];

function drawPlaces(ids: PlaceIds, label: string, choices: FrameChoices & NodeChoices): Edit {
  return inOneStep(label, [
    drawFrames(idsOf('frames', ids), label, choices),
    drawNodes(idsOf('nodes', ids), label, choices),
  ]);
}

export function nextColour(map: AtlasMap, ids: PlaceIds): Edit {
  const colour = after(COLOURS, ids[0] && findElement(map, ids[0])?.colour);
  return drawPlaces(ids, 'Change colour', { colour });
}

export function nextLabelSide(map: AtlasMap, ids: PlaceIds): Edit {
  const labelSide = after(LABEL_SIDES, ids[0] && findElement(map, ids[0])?.labelSide);
  return drawPlaces(ids, 'Move label', { labelSide });
}

/** Expands them only if all are collapsed. */
export function toggleCollapsed(map: AtlasMap, ids: readonly NodeId[]): Edit {
  return ids.every((id) => map.nodes[id]?.collapsed)
    ? drawNodes(ids, 'Expand node', { collapsed: undefined })
    : drawNodes(ids, 'Collapse node', { collapsed: true });
}

export function canBend(link: Barrier | Conduit): boolean {
  return canBendBetween(placesJoinedBy(link));
}

const MIDDLE: Bend = { along: 0.5, aside: 0 };
/** A power of two, so that steps there and back come to exactly nothing. */
const BEND_STEP = 1 / 8;

function withinReach(share: number): number {
  return clamp(share, -FARTHEST_BEND, FARTHEST_BEND);
}

function stepped(bends: readonly Bend[], by: number): Bend[] {
  const all = bends.length > 0 ? bends : [MIDDLE];
  const middle = minBy(all, ({ along }) => Math.abs(along - MIDDLE.along));
  const moved = all.map((bend) =>
    bend === middle ? { ...bend, aside: withinReach(bend.aside + by) } : bend,
  );
  return moved.length === 1 && moved[0]?.aside === 0 ? [] : moved;
}

/** Moves the bend nearest each link's middle, or makes one there. Sides are as seen from its first end. */
export function stepBend(ids: readonly (BarrierId | ConduitId)[], side: 'left' | 'right'): Edit {
  const by = side === 'right' ? BEND_STEP : -BEND_STEP;
  return inOneStep(
    'Bend link',
    ids.map((id) => (map) => bendLinks([id], stepped(findElement(map, id)?.bends ?? [], by))),
  );
}

/** The same curve, for a link whose ends have changed places. */
export function turnedRound(bends: readonly Bend[]): Bend[] {
  return bends
    .map(({ along, aside }) => ({ along: withinReach(1 - along), aside: 0 - aside }))
    .reverse();
}

export function resetDrawing(ids: readonly ElementId[]): Edit {
  return updateElements(ids, 'Reset drawing', (element) => {
    for (const field of drawingChoicesOf(element)) Reflect.deleteProperty(element, field);
  });
}

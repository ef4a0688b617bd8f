import {
  addConduit,
  connectFrames,
  reattachBarrier,
  reattachConduitEnd,
} from '../../../shared/edits/connect';
import type { Point } from '../../../shared/geometry/points';
import { isIdOf, type ElementId, type FrameId, type PlaceId } from '../../../shared/model/ids';
import { framesOf } from '../../../shared/model/lookup';
import type { DepictionEnd } from '../../../shared/scene/marks';
import { session } from '../../session/session.svelte';
import { addFrameAt } from '../adding';
import { light, strokeGuide } from '../decorations';
import { placesAt } from '../probe';
import type { Surface } from '../surface';
import type { Gesture } from './gesture';

/** A line from a fixed point to the pointer, which lights the place that it would end in. */
function rubberBand(
  surface: Surface,
  from: Point,
  drop: (place: PlaceId | undefined, at: Point) => void,
): Gesture {
  let to = from;
  let place: PlaceId | undefined;
  return {
    cursor: 'crosshair',
    move({ world }) {
      to = world;
      [place] = placesAt(surface, world);
    },
    finish: () => drop(place, to),
    paint(pen) {
      strokeGuide(pen, surface, [from, to], 2.5);
      if (place && isIdOf('frames', place)) light(pen, surface, place, surface.palette.highlight);
    },
  };
}

function isBareLayer(place: PlaceId): boolean {
  return (
    isIdOf('nodes', place) &&
    session.map.nodes[place]?.ancientLayer === true &&
    framesOf(session.map, place).length === 0
  );
}

/** From a frame's handle: to a frame, a link; to empty space, a new linked frame. */
export function drawLink(surface: Surface, from: FrameId, handle: Point): Gesture {
  return rubberBand(surface, handle, (place, at) => {
    const frame = session.map.frames[from];
    if (!frame || place === from) return;
    if (place && isBareLayer(place)) session.dispatch(addConduit(from, place));
    else if (place && isIdOf('frames', place) && place !== frame.parent)
      session.dispatch(connectFrames(from, place));
    else addFrameAt(place ?? frame.node, at, from);
  });
}

/** A conduit's end that is dropped on nothing becomes unexplored. */
export function reattach(
  surface: Surface,
  id: ElementId,
  end: DepictionEnd,
  others: readonly DepictionEnd[],
): Gesture {
  const fixed = others.find((other) => other !== end) ?? end;
  return rubberBand(surface, fixed.at, (place) => {
    const frame = place && isIdOf('frames', place) ? place : undefined;
    if (isIdOf('conduits', id))
      session.dispatch(
        reattachConduitEnd(id, end.index, place && isBareLayer(place) ? place : frame),
      );
    else if (isIdOf('barriers', id) && frame)
      session.dispatch(reattachBarrier(id, end.index === 0 ? 'from' : 'to', frame));
  });
}

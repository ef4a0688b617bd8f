import { isIdOf, type BarrierId, type ConduitId, type FrameId, type NodeId } from '../model/ids';
import { DISCRIMINATOR_ROLES, placeAtEnd, type ConduitEnd } from '../model/links';
import type { NewElement } from '../model/map';
import { isReal } from '../model/real-world';
import { quoted } from '../rules/wording';
import { addElement } from './add';
import { turnedRound } from './drawing-steps';
import { GONE, refuse, type Edit } from './edit';
import { updateElements } from './update';

/** Where a conduit ends: a frame, a place with no frames, or with neither, somewhere unexplored. */
export type EndPlace = FrameId | NodeId | undefined;

export function endAt(place: EndPlace): Pick<ConduitEnd, 'frame' | 'node'> {
  if (!place) return {};
  return isIdOf('frames', place) ? { frame: place } : { node: place };
}

export function addBarrier(
  from: FrameId,
  to: FrameId,
  fields: Partial<NewElement<'barriers'>> = {},
): Edit {
  return addElement('barriers', { ...fields, from, to });
}

export function addConduit(from: EndPlace, to?: EndPlace): Edit {
  return addElement('conduits', { ends: [endAt(from), endAt(to)] });
}

/** A barrier inside a node, a conduit between nodes, a way between areas, and a vertice between the worlds. */
export function connectFrames(from: FrameId, to: FrameId): Edit {
  return {
    label: 'Connect frames',
    apply(map, before) {
      const [start, end] = [before.frames[from], before.frames[to]];
      if (!start || !end) return GONE;
      const [area, frame] = isReal(before, from) ? [from, to] : [to, from];
      const edit =
        isReal(before, area) && !isReal(before, frame)
          ? addElement('vertices', { frame, standsIn: area })
          : start.node === end.node || isReal(before, area)
            ? addBarrier(from, to)
            : addConduit(from, to);
      return edit.apply(map, before);
    },
  };
}

export function reattachBarrier(id: BarrierId, end: 'from' | 'to', frame: FrameId): Edit {
  return updateElements([id], 'Re-attach barrier', (barrier) => {
    barrier[end] = frame;
  });
}

export function reverseBarriers(ids: readonly BarrierId[]): Edit {
  return updateElements(ids, 'Reverse barrier', (barrier) => {
    Object.assign(barrier, { from: barrier.to, to: barrier.from });
    if (barrier.bends) barrier.bends = turnedRound(barrier.bends);
  });
}

export function reattachConduitEnd(id: ConduitId, index: number, place: EndPlace): Edit {
  return {
    label: 'Re-attach conduit',
    apply(map) {
      const ends = map.conduits[id]?.ends ?? [];
      const end = ends[index];
      if (!end) return GONE;
      if (placeAtEnd(end) === place) return;
      if (place && ends.some((other) => placeAtEnd(other) === place))
        return refuse(`That conduit already has an end in ${quoted(map, place)}.`);
      delete end.frame;
      delete end.node;
      Object.assign(end, endAt(place), { beyond: 'unexplored', label: '' });
    },
  };
}

export function removeConduitEnd(id: ConduitId, index: number): Edit {
  return updateElements([id], 'Remove conduit end', (conduit) => {
    conduit.ends.splice(index, 1);
    // With two ends left there is nothing to discriminate between.
    if (conduit.ends.length < 3) delete conduit.discriminator;
    const { discriminator } = conduit;
    if (!discriminator) return;
    for (const role of DISCRIMINATOR_ROLES) {
      if (discriminator[role] > index || discriminator[role] === conduit.ends.length)
        discriminator[role]--;
    }
  });
}

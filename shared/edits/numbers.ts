import { walkingOrder } from '../analysis/walking-order';
import type { FrameId, NodeId } from '../model/ids';
import { framesOf } from '../model/lookup';
import { GONE, type Edit } from './edit';
import { setFrameOrder } from './order';

// A printout refers to frames by number, so only these two edits, on request, change one within its node.

/** A frame of the same node that has the number takes this one's. */
export function setFrameNumber(id: FrameId, number: number): Edit {
  return {
    label: 'Change number',
    mergeKey: `number of ${id}`,
    // Typing 12 must not swap with frame 1 on the way.
    supersedes: true,
    apply(map, before) {
      const frame = map.frames[id];
      if (!frame) return GONE;
      const listed = framesOf(before, frame.node);
      const holder = listed.find((other) => other.number === number);
      const swapped = holder && map.frames[holder.id];
      if (swapped) swapped.number = frame.number;
      frame.number = number;
      const node = frame.node && map.nodes[frame.node];
      if (node) node.lastFrameNumber = Math.max(node.lastFrameNumber, number);
      else map.lastLooseFrameNumber = Math.max(map.lastLooseFrameNumber, number);
      // The list follows the numbers, unless the GM has put it in an order of their own.
      if (listed.some(({ order }) => order !== undefined))
        setFrameOrder(
          map,
          listed.map((each) => each.id),
        );
      return undefined;
    },
  };
}

/** Numbers the frames of each node from 1, and lists them so. */
export function renumberInWalkingOrder(nodes: readonly NodeId[]): Edit {
  return {
    label: 'Renumber',
    apply(map, before) {
      for (const id of nodes) {
        const node = map.nodes[id];
        if (!node) return GONE;
        const frames = walkingOrder(before, id).flatMap((each) => map.frames[each] ?? []);
        frames.forEach((frame, at) => {
          frame.number = at + 1;
          delete frame.order;
        });
        node.lastFrameNumber = frames.length;
      }
      return undefined;
    },
  };
}

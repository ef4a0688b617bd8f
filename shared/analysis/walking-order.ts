import { sortBy } from 'es-toolkit';
import { isIdOf, type FrameId, type NodeId } from '../model/ids';
import { conduitsAt, framesOf, rankOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { nodesAt } from '../model/whereabouts';
import { isEntryFrame } from '../rules/entry-frames';
import { doorstepsOf } from '../rules/ways/starts';
import { isOpen } from '../rules/ways/way';
import { waysFrom } from '../rules/ways/ways';

/** The frames of its own node that a frame leads to: those inside it first, then the easiest to get into. */
function framesBeyond(map: AtlasMap, frame: Frame): Frame[] {
  const exits = waysFrom(map, frame.id).flatMap(({ way, onward }) =>
    [way, ...onward].flatMap((last) => {
      const far = isIdOf('frames', last.to) ? map.frames[last.to] : undefined;
      const isWalked = far && far.node === frame.node && isOpen(way) && isOpen(last);
      return isWalked ? [{ far, way }] : [];
    }),
  );
  return sortBy(exits, [
    ({ far }) => Number(far.parent !== frame.id),
    ({ way }) => Number(way.hidden),
    ({ way }) => Number(way.gate !== undefined),
    ({ far }) => rankOf(far),
  ]).map(({ far }) => far);
}

/** Where the adventure starts, then where the earliest node leads, then other entries, then the rest. */
function startingOrder(map: AtlasMap, frames: readonly Frame[]): Frame[] {
  const starts = new Set(doorstepsOf(map).starts.map(({ place }) => place));
  function earliestNeighbour({ id, node }: Frame): number {
    const conduits = conduitsAt(map, id).map((conduit) => conduit.id);
    return nodesAt(map, conduits)
      .flatMap((far) => (far && far !== node && map.nodes[far]) || [])
      .reduce((least, { order }) => Math.min(least, order), Number.MAX_SAFE_INTEGER);
  }
  return sortBy(frames, [
    ({ id }) => Number(!starts.has(id)),
    ({ id }) => Number(!isEntryFrame(map, id)),
    earliestNeighbour,
  ]);
}

/** A node's frames as a party would come to them, following each branch to its end. */
export function walkingOrder(map: AtlasMap, node: NodeId): FrameId[] {
  const walked = new Set<FrameId>();
  const waiting = startingOrder(map, framesOf(map, node)).reverse();
  for (let frame = waiting.pop(); frame; frame = waiting.pop()) {
    if (walked.has(frame.id)) continue;
    walked.add(frame.id);
    for (const far of framesBeyond(map, frame).reverse())
      if (!walked.has(far.id)) waiting.push(far);
  }
  return [...walked];
}

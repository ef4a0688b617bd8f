import type { FrameId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isEntryFrame } from './entry-frames';
import { partOf, stops, type GatePart } from './gates';
import { frameLevel } from './levels';

/**
 * The locks on entering or leaving a frame: its own, and its node's unless it is an entry frame.
 * Callers that visit every frame pass `entries`, to save looking each one up.
 */
export function frameLocks(
  map: AtlasMap,
  frameId: FrameId,
  move: 'arrival' | 'departure',
  entries?: ReadonlySet<FrameId>,
): GatePart[] {
  const frame = map.frames[frameId];
  if (!frame) return [];
  const parts = stops(frame.lock, move)
    ? [partOf(frame.id, frame.lock, frameLevel(map, frameId))]
    : [];
  const node = frame.node && map.nodes[frame.node];
  if (!node?.lock) return parts;
  // A locked node keeps people out of its frames. It keeps them in only when it says just that.
  const applies = (node.lock.stops === 'departure') === (move === 'departure');
  if (applies && !(entries?.has(frameId) ?? isEntryFrame(map, frameId))) {
    parts.push(partOf(node.id, node.lock, node.level));
  }
  return parts;
}

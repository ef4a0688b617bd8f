import type { FrameId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isEntryFrame } from './entry-frames';
import { partOf, stops, type GatePart } from './gates';
import { frameLevel } from './levels';
import type { Move } from './transit';

/** The locks on entering or leaving a frame: its own, and its node's unless it is an entry frame. */
export function frameLocks(map: AtlasMap, frameId: FrameId, move: Move): GatePart[] {
  const frame = map.frames[frameId];
  if (!frame) return [];
  const parts = stops(frame.lock, move)
    ? [partOf(frame.id, frame.lock, frameLevel(map, frameId))]
    : [];
  const node = frame.node && map.nodes[frame.node];
  if (!node?.lock) return parts;
  // A locked node keeps people out of its frames. It keeps them in only when it says just that.
  const applies = (node.lock.stops === 'departure') === (move === 'departure');
  if (applies && !isEntryFrame(map, frameId)) {
    parts.push(partOf(node.id, node.lock, node.level));
  }
  return parts;
}

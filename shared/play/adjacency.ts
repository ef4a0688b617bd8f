import { spread } from '../analysis/walks';
import type { FrameId } from '../model/ids';
import { barriersAt, childrenOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isRumoured } from '../rules/secrets';

/** Frames that touch this one, by a barrier, a wall or nesting. A conduit makes nothing adjacent. */
export function adjacentFrames(map: AtlasMap, id: FrameId): FrameId[] {
  const parentId = map.frames[id]?.parent;
  const siblings = parentId && map.frames[parentId]?.allAdjacent ? childrenOf(map, parentId) : [];
  const touching = new Set([
    ...barriersAt(map, id).flatMap(({ from, to, rumoured }) => (rumoured ? [] : [from, to])),
    ...(parentId ? [parentId] : []),
    ...[...childrenOf(map, id), ...siblings].map((frame) => frame.id),
  ]);
  return [...touching].filter((other) => other !== id && !isRumoured(map, other));
}

/** The frames that still stand at the edge of the hole that a frame is lost in, nearest first. */
export function refugesFrom(
  map: AtlasMap,
  id: FrameId,
  isLost: (frame: FrameId) => boolean,
): FrameId[] {
  const around = spread([id], (frame) => (isLost(frame) ? adjacentFrames(map, frame) : []));
  return [...around].filter((frame) => !isLost(frame));
}

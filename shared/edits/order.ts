import { isIdOf, type ElementId, type FrameId } from '../model/ids';
import { storyOrder, type StoryPart } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';

export type StoryPartId = StoryPart['id'];

export function isStoryPart(id: ElementId): id is StoryPartId {
  return isIdOf('nodes', id) || isIdOf('chapters', id);
}

/** The same ranks, lowest first, so that what does not move is not changed. Ties are told apart. */
function ranksAmong(present: readonly number[]): number[] {
  const ranks = present.toSorted((a, b) => a - b);
  return new Set(ranks).size === ranks.length ? ranks : ranks.map((_, at) => at + 1);
}

/** Lists chapters and nodes like this. `map` is a draft, and `ids` is all of them. */
export function setStoryOrder(map: AtlasMap, ids: readonly StoryPartId[]): void {
  const parts = ids.flatMap((id) => findElement(map, id) ?? []);
  const ranks = ranksAmong(parts.map(({ order }) => order));
  parts.forEach((part, at) => (part.order = ranks[at] ?? part.order));
}

export function storyIds(map: AtlasMap): StoryPartId[] {
  return storyOrder(map).map(({ id }) => id);
}

/**
 * Lists the frames of one node like this. Their numbers serve as the ranks, so that a frame that
 * stands where its number puts it needs no order, and the next new frame comes last.
 */
export function setFrameOrder(map: AtlasMap, ids: readonly FrameId[]): void {
  const frames = ids.flatMap((id) => map.frames[id] ?? []);
  const ranks = ranksAmong(frames.map(({ number }) => number));
  frames.forEach((frame, at) => {
    if (ranks[at] === frame.number) delete frame.order;
    else frame.order = ranks[at];
  });
}

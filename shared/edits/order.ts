import { storyOrder, type StoryPart } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';

export type StoryPartId = StoryPart['id'];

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

import { isEqual } from 'es-toolkit';
import { fail, ok, type Result } from '../base/result';
import { idsOf, type ElementId, type FrameId } from '../model/ids';
import { childrenOf, containerOf, type ContainerId } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { placeIn } from './add';
import { inOneStep, type Edit } from './edit';
import { moveFramesInto } from './move';
import { isStoryPart, setFrameOrder, setStoryOrder, storyIds, type StoryPartId } from './order';

/** With some of it moved, in their order, to stand before `next`, or else last. */
function moved<T>(list: readonly T[], moving: readonly T[], next: T | undefined): T[] {
  const chosen = new Set(moving);
  const stays = (each: T): boolean => !chosen.has(each);
  const at = next === undefined || !list.includes(next) ? list.length : list.indexOf(next);
  return [
    ...list.slice(0, at).filter(stays),
    ...list.filter((each) => chosen.has(each)),
    ...list.slice(at).filter(stays),
  ];
}

/** Lists chapters and nodes before another, or else last. */
export function listInStory(ids: readonly StoryPartId[], next: StoryPartId | undefined): Edit {
  return {
    label: 'Reorder',
    apply: (map, before) => setStoryOrder(map, moved(storyIds(before), ids, next)),
  };
}

function childIds(map: AtlasMap, container: ContainerId): FrameId[] {
  return childrenOf(map, container).map(({ id }) => id);
}

/** Puts frames in a node or frame, and lists them before another that is there, or else last. */
export function listFramesIn(
  container: ContainerId,
  ids: readonly FrameId[],
  next: FrameId | undefined,
): Edit {
  const reorder: Edit = {
    label: 'Reorder',
    apply(map, before) {
      const siblings = moved(childIds(before, container), ids, next);
      if (isEqual(siblings, childIds(before, container))) return;
      // What is nested in a frame goes with it, in lists that show no nesting too.
      const within = (outer: ContainerId): FrameId[] =>
        (outer === container ? siblings : childIds(before, outer)).flatMap((id) => [
          id,
          ...within(id),
        ]);
      setFrameOrder(map, within(placeIn(before, container).node));
    },
  };
  return inOneStep('Reorder', [moveFramesInto(ids, container), reorder]);
}

/** What they must stand before in order to have moved one place. */
function nextAfterStep<T>(list: T[], moving: readonly T[], step: -1 | 1): Result<T | undefined> {
  const isMoving = (each: T): boolean => moving.includes(each);
  const passed = step < 0 ? list.findIndex(isMoving) - 1 : list.findLastIndex(isMoving) + 1;
  if (!list[passed]) return fail(`That is listed ${step < 0 ? 'first' : 'last'} already.`);
  return ok(list[step < 0 ? passed : passed + 1]);
}

/** Lists chapters and nodes, or frames that are in one place, one place earlier or later. */
export function stepInList(map: AtlasMap, ids: readonly ElementId[], step: -1 | 1): Result<Edit> {
  const parts = ids.filter(isStoryPart);
  if (parts.length > 0) {
    const next = nextAfterStep(storyIds(map), parts, step);
    return next.ok ? ok(listInStory(parts, next.value)) : next;
  }
  const frames = idsOf('frames', ids);
  const containers = new Set(frames.flatMap((id) => map.frames[id] ?? []).map(containerOf));
  if (containers.size !== 1) return fail('Select chapters, nodes, or frames of one node.');
  const [container] = containers;
  const next = nextAfterStep(childIds(map, container), frames, step);
  return next.ok ? ok(listFramesIn(container, frames, next.value)) : next;
}

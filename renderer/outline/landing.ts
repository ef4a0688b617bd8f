import type { Edit } from '../../shared/edits/edit';
import { isStoryPart } from '../../shared/edits/order';
import { listFramesIn, listInStory } from '../../shared/edits/reorder';
import { idsOf, isIdOf, type ElementId } from '../../shared/model/ids';
import type { ContainerId } from '../../shared/model/lookup';
import type { OutlineRow } from './outline-rows';

/** Where dragged rows would go: into a row, or into the gap above one. The last gap has no row below it. */
export type Landing = { edit: Edit } & ({ into: number } | { gap: number; depth: number });

/** The share of a frame's row, at its top and its bottom, that means beside it and not inside. */
const EDGE = 0.3;

/** The index just past a row and all that is listed in it. */
function endOf(rows: readonly OutlineRow[], index: number): number {
  const depth = rows[index]?.depth ?? 0;
  const end = rows.findIndex((row, at) => at > index && row.depth <= depth);
  return end < 0 ? rows.length : end;
}

/** The row itself, then each that it is listed in. */
function outwardsFrom(rows: readonly OutlineRow[], index: number): number[] {
  const depth = rows[index]?.depth ?? 0;
  if (depth === 0) return [index];
  const outer = rows.findLastIndex((row, at) => at < index && row.depth < depth);
  return [index, ...outwardsFrom(rows, outer)];
}

function landInStory(rows: readonly OutlineRow[], ids: readonly ElementId[], y: number): Landing {
  const starts = rows.flatMap(({ id }, at) => (isStoryPart(id) ? [at] : []));
  const gaps = [...starts, endOf(rows, starts.at(-1) ?? 0)];
  const gap = gaps.reduce((best, at) => (Math.abs(at - y) < Math.abs(best - y) ? at : best));
  const next = rows[gap]?.id;
  const edit = listInStory(ids.filter(isStoryPart), next && isStoryPart(next) ? next : undefined);
  return { edit, gap, depth: 0 };
}

function asContainer(id: ElementId | undefined): ContainerId {
  return id && (isIdOf('nodes', id) || isIdOf('frames', id)) ? id : undefined;
}

function landFrames(
  rows: readonly OutlineRow[],
  ids: readonly ElementId[],
  y: number,
): Landing | undefined {
  const frames = idsOf('frames', ids);
  const pointed = Math.max(0, Math.min(Math.floor(y), rows.length - 1));
  const places = outwardsFrom(rows, pointed).filter((at) => asContainer(rows[at]?.id));
  const [index = -1] = places;
  const row = rows[index];
  if (!row || places.some((at) => ids.some((id) => id === rows[at]?.id))) return undefined;

  const within = y - index;
  if (isIdOf('nodes', row.id) || (within >= EDGE && within <= 1 - EDGE))
    return { edit: listFramesIn(asContainer(row.id), frames, undefined), into: index };
  const gap = within < EDGE ? index : endOf(rows, index);
  const below = rows[gap];
  const [next] = idsOf('frames', below && below.parent === row.parent ? [below.id] : []);
  return { edit: listFramesIn(asContainer(row.parent), frames, next), gap, depth: row.depth };
}

/** `y` is how far down the list the pointer is, in rows. `ids` are all frames, or all chapters and nodes. */
export function landingAt(
  rows: readonly OutlineRow[],
  ids: readonly ElementId[],
  y: number,
): Landing | undefined {
  return (ids.some(isStoryPart) ? landInStory : landFrames)(rows, ids, y);
}

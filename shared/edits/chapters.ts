import usual from '../../assets/chapters.json' with { type: 'json' };
import { create } from '../model/create';
import { isA } from '../model/ids';
import { storyOrder, type StoryPart } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';
import { GONE, refuse, type Edit } from './edit';
import { setStoryOrder, storyIds, type StoryPartId } from './order';

type UsualChapter = (typeof usual.opening)[number];

const USUAL: readonly UsualChapter[] = [...usual.opening, ...usual.closing];

function usualNamed(chapterName: string): UsualChapter | undefined {
  const wanted = chapterName.trim().toLowerCase().replace(/^the /, '');
  return USUAL.find(({ name, also }) => [name, ...also].some((it) => it.toLowerCase() === wanted));
}

function usualOf(part: StoryPart): UsualChapter | undefined {
  return isA(part, 'chapters') ? usualNamed(part.name) : undefined;
}

/** What to write in an empty chapter of this name, or nothing. It is never stored, so it never prints. */
export function promptFor(chapterName: string): string {
  return usualNamed(chapterName)?.prompt ?? '';
}

/** Where the first of some usual chapters stands after the last node, or else the end. */
function firstAfterNodes(parts: readonly StoryPart[], among: readonly UsualChapter[]): number {
  const lastNode = parts.findLastIndex((part) => isA(part, 'nodes'));
  const found = parts.findIndex(
    (part, at) => at > lastNode && among.some((chapter) => chapter === usualOf(part)),
  );
  return found < 0 ? parts.length : found;
}

/**
 * Lists the nodes and chapters that an edit has just put in its draft, `map`, in the order given:
 * after all else, but before the closing chapters.
 */
export function listBeforeClosing(
  map: AtlasMap,
  before: AtlasMap,
  added: readonly StoryPartId[],
): void {
  if (added.length === 0) return;
  // Each has just taken an id, so these ranks are new, and what stays in place is not changed.
  added.forEach((id, index) => {
    const part = findElement(map, id);
    if (part) part.order = map.lastId - index;
  });
  const at = firstAfterNodes(storyOrder(before), usual.closing);
  setStoryOrder(map, storyIds(before).toSpliced(at, 0, ...added));
}

/** An empty chapter, after a chapter or node, or else before the closing chapters. */
export function addChapter(after?: StoryPartId): Edit {
  return {
    label: 'Add chapter',
    apply(map, before) {
      if (after && !findElement(before, after)) return GONE;
      const { id } = create(map, 'chapters', {});
      const ids = storyIds(before);
      if (after) setStoryOrder(map, ids.toSpliced(ids.indexOf(after) + 1, 0, id));
      else listBeforeClosing(map, before, [id]);
      return { select: [id] };
    },
  };
}

export function lacksUsualChapters(map: AtlasMap): boolean {
  const present = new Set(storyOrder(map).map(usualOf));
  return USUAL.some((chapter) => !present.has(chapter));
}

export const HAS_USUAL_CHAPTERS = 'The adventure has all the usual chapters already.';

/** Those that are missing: the opening ones before the nodes, and the closing ones after. */
export function addUsualChapters(): Edit {
  return {
    label: 'Add the usual chapters',
    apply(map, before) {
      const parts = storyOrder(before);
      const added = USUAL.flatMap((chapter, rank) => {
        if (parts.some((part) => usualOf(part) === chapter)) return [];
        const later = USUAL.slice(rank + 1);
        const at = usual.closing.includes(chapter)
          ? firstAfterNodes(parts, later)
          : parts.findIndex(
              (part) => isA(part, 'nodes') || later.some((it) => it === usualOf(part)),
            );
        const made = create(map, 'chapters', { name: chapter.name });
        parts.splice(at < 0 ? parts.length : at, 0, made);
        return [made.id];
      });
      if (added.length === 0) return refuse(HAS_USUAL_CHAPTERS);
      setStoryOrder(
        map,
        parts.map(({ id }) => id),
      );
      return { select: added.slice(0, 1) };
    },
  };
}

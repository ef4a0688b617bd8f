import { countBy } from 'es-toolkit';
import { hashText } from '../../dice/hash';
import { isA, isIdOf } from '../../model/ids';
import { framesOf, storyOrder } from '../../model/lookup';
import { nameOf, titleOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import type { Chapter } from '../../model/story';
import type { OwnerId } from '../../model/texts';
import { placesOf } from '../../model/whereabouts';
import type { Subject } from '../../views/subject';
import type { LinkSpelling } from '../spelled-links';

// Which journals there are, what is on their pages, and how one page links to another.

export interface Page {
  id: string;
  title: string;
  /** Undefined is the adventure itself. */
  of: (Chapter | MapNode | Frame)['id'] | undefined;
}

export interface Journal {
  name: string;
  pages: Page[];
}

/** Sixteen characters, the same each time for the same page. */
function foundryId(seed: string): string {
  return [0, 1].map((lane) => hashText(seed, lane).toString(16).padStart(8, '0')).join('');
}

/** The adventure's own journal, and then in the story's order one for each node and each run of chapters. */
export function journalsOf({ map, forGm }: Subject): Journal[] {
  const titleOfPage = (of: Page['of']): string => {
    if (!of) return titleOf(map);
    return `${isIdOf('frames', of) ? `${map.frames[of]?.number}. ` : ''}${nameOf(map, of)}`;
  };
  const framesIn = (node?: MapNode): Page['of'][] => framesOf(map, node?.id).map(({ id }) => id);

  const front: Page['of'][] = [undefined];
  const runs = [front];
  let chapters: Page['of'][] | undefined = front;
  for (const part of storyOrder(map)) {
    if (isA(part, 'nodes')) {
      runs.push([part.id, ...framesIn(part)]);
      chapters = undefined;
    } else if (chapters) chapters.push(part.id);
    else runs.push((chapters = [part.id]));
  }
  front.push(...framesIn());

  return runs.map((run) => {
    const name = titleOfPage(run[0]);
    return {
      name: `${name.trim() || 'Unnamed'} (${forGm ? 'GM' : 'players'})`,
      pages: run.map((of, index) => ({
        id: foundryId(`${name} ${index}`),
        title: titleOfPage(of).trim() || 'Unnamed',
        of,
      })),
    };
  });
}

/** Foundry's link cannot hold these, or Markdown would take them first. */
const NOTATION = /[[\]{}#*_`~|\\\n]/;

/**
 * Import Data gives a journal a new id, and keeps those of its pages. So a link goes to the very page
 * within a journal, and to another journal by its name. With `apart`, the text is on no page.
 */
export function foundryLinks(
  { map }: Subject,
  journals: readonly Journal[],
  apart = false,
): LinkSpelling {
  const pages = new Map<OwnerId, { journal: Journal; page: Page }>(
    journals.flatMap((journal) => journal.pages.map((page) => [page.of, { journal, page }])),
  );
  const namesakes = countBy(journals, ({ name }) => name);
  const pagesOf = (id: OwnerId): ReturnType<typeof pages.get>[] => {
    const places = id && !pages.has(id) ? placesOf(map, id) : [id];
    return (places.length > 0 ? places : [undefined]).map((place) => pages.get(place));
  };
  return (words, to, from) => {
    const [target] = to ? pagesOf(to) : [];
    if (!target || NOTATION.test(words)) return words;
    const { journal, page } = target;
    if (!apart && pagesOf(from).every((here) => here?.journal === journal))
      return `@UUID[.${page.id}]{${words}}`;
    const isClear = namesakes[journal.name] === 1 && !NOTATION.test(journal.name);
    return isClear ? `@JournalEntry[${journal.name}]{${words}}` : words;
  };
}

import { framesOf, nodesInOrder } from '../../model/lookup';
import { titleOf } from '../../model/map';
import type { Column } from '../entries/column';
import type { Publication } from '../paper/page';
import type { Press } from '../paper/press';
import { paperSize } from '../paper/style';
import { crowdingNotes } from '../plates/plate';
import { Book } from './book';
import { setChapter, type Chapter } from './chapter';
import { setCrib } from './crib';
import { setFront } from './front';

/** A node keeps its number when others are left out. Choosing any of its frames prints it whole. */
function chaptersOf({ map, only }: Press): Chapter[] {
  const chosen = only && new Set(only);
  return [...nodesInOrder(map), undefined]
    .map((node, index) => ({ node, number: index + 1, frames: framesOf(map, node?.id) }))
    .filter(({ node, frames }) => node ?? frames.length > 0)
    .filter(
      ({ node, frames }) =>
        !chosen || (node && chosen.has(node.id)) || frames.some(({ id }) => chosen.has(id)),
    );
}

function bookOf(
  press: Press,
  chapters: Chapter[],
  digits: number,
  onChapter: (share: number) => void,
): { book: Book; notes: string[] } {
  const { style, map, forGm, settings } = press;
  const book = new Book(style, paperSize(settings.paper, settings.orientation === 'landscape'));
  const printed = new Set(
    chapters.flatMap(({ node, frames }) =>
      [...(node ? [node] : []), ...frames].map(({ id }) => id),
    ),
  );
  const column: Column = {
    ...style,
    map,
    forGm,
    printed,
    width: book.grid.columnWidth,
    pageDigits: '0'.repeat(digits),
  };
  setFront(press, book, column, chapters);
  const plates = chapters.flatMap((chapter, index) => {
    onChapter(index / chapters.length);
    return setChapter(press, book, column, chapter);
  });
  if (settings.crib && forGm) setCrib(book, column);
  return { book, notes: crowdingNotes(plates) };
}

export function bookletOf(press: Press, onProgress: (share: number) => void): Publication {
  const chapters = chaptersOf(press);
  const digitsOf = (pages: number): number => `${Math.ceil(pages)}`.length;
  // Page numbers are filled in last, so room is left for them. Only a wrong guess means setting it all again.
  let digits = digitsOf(chapters.reduce((pages, { frames }) => pages + 1 + frames.length / 2.5, 2));
  let made = bookOf(press, chapters, digits, onProgress);
  while (digitsOf(made.book.pageCount) > digits)
    made = bookOf(press, chapters, ++digits, onProgress);
  const title = titleOf(press.map);
  return { title, pages: made.book.pages({ title, imprint: press.imprint }), notes: made.notes };
}

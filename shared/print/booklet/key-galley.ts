import type { KeyEntry } from '../entries/entries';
import { Galley, type Entry } from '../paper/columns';
import { heightOf, stacked } from '../paper/typeset';
import type { Book } from './book';

/** Entries that average more of a column than this would leave columns half empty. */
const LONG_ENTRY = 0.3;
const BAND_GAP = 7;

/** Whether entries are so long that each reads better across the page. */
function suitsBands(book: Book, entries: readonly KeyEntry[]): boolean {
  const height = heightOf(entries.flatMap(({ blocks }) => blocks.flat()));
  return height > entries.length * book.height * LONG_ENTRY;
}

/** An entry across the page: one heading over level columns. One that no page holds goes on overleaf. */
function bandsOf(book: Book, { blocks, heading, continued }: KeyEntry): Entry[] {
  const head = heading(book.width);
  const isTall = heightOf(head) > book.height / 4;
  const room = book.height - Math.max(isTall ? 0 : heightOf(head), continued?.height ?? 0) - 1;
  const parts = blocks.map((strips) => ({ strips, gap: 0 }));
  const galley = new Galley(parts, book.grid, room);
  const first = galley.pour(room);
  const bands = isTall ? [head, [first]] : [[stacked([...head, first])]];
  while (!galley.isEmpty)
    bands.push([stacked([...(continued ? [continued] : []), galley.pour(room)])]);
  return bands.map((strips) => ({ strips, gap: BAND_GAP }));
}

function keyGalley(book: Book, entries: readonly KeyEntry[], across: boolean): Galley {
  const written = entries.filter(({ blocks, continued }) => continued ?? blocks.flat().length);
  if (across) {
    const page = { columns: 1, columnWidth: book.width, gutter: 0 };
    return new Galley(
      written.flatMap((entry) => bandsOf(book, entry)),
      page,
      book.height,
    );
  }
  return book.galley(
    written.map(({ blocks, heading, continued }) => ({
      strips: [...heading(book.grid.columnWidth), ...blocks.flat()],
      ...(continued && { continued }),
    })),
  );
}

/** A node's key, which can be set down the columns or with each entry across the page. */
export interface KeySettings {
  /** The setting that takes fewer pages, when the first has only this height for it. */
  bestIn(height: number): Galley;
  pagesFrom(height: number): number;
}

export function keySettings(book: Book, entries: readonly KeyEntry[]): KeySettings {
  const across = suitsBands(book, entries);
  const [usual, other] = [keyGalley(book, entries, across), keyGalley(book, entries, !across)];
  const bestIn = (height: number): Galley =>
    other.pagesFrom(height) < usual.pagesFrom(height) ? other : usual;
  return { bestIn, pagesFrom: (height) => bestIn(height).pagesFrom(height) };
}

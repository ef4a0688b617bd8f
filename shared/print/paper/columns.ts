import { placed, type Item } from './page';
import { heightOf, stacked, type Strip } from './typeset';

/** What stays in one column if it can. */
export interface Entry {
  strips: Strip[];
  /** Heads its later parts, when it is too long for any column. */
  continued?: Strip;
  /** The space before it, except at the top of a column. */
  gap?: number;
}

interface Unit {
  strip: Strip;
  gap: number;
  atTop?: Strip | undefined;
}

export interface Grid {
  columns: number;
  columnWidth: number;
  gutter: number;
}

const ENTRY_GAP = 9;
/** How many strips stay together at each end of an entry that must be broken. */
const KEPT_TOGETHER = 3;

function unitsOf({ strips, continued, gap = ENTRY_GAP }: Entry, tallest: number): Unit[] {
  if (heightOf(strips) <= tallest) return [{ strip: stacked(strips), gap }];
  const tail = Math.max(KEPT_TOGETHER, strips.length - KEPT_TOGETHER);
  const later = [...strips.slice(KEPT_TOGETHER, tail), stacked(strips.slice(tail))];
  return [
    { strip: stacked(strips.slice(0, KEPT_TOGETHER)), gap },
    ...later.map((strip) => ({ strip, gap: 0, atTop: continued })),
  ];
}

interface Filled extends Strip {
  next: number;
}

/** Entries waiting to be poured into columns, a page at a time. */
export class Galley {
  readonly #units: Unit[];
  readonly #grid: Grid;
  readonly #tallest: number;
  #next = 0;

  /** `tallest` is the height of a whole column. */
  constructor(entries: Entry[], grid: Grid, tallest: number) {
    this.#units = entries
      .filter(({ strips }) => strips.length)
      .flatMap((entry) => unitsOf(entry, tallest));
    this.#grid = grid;
    this.#tallest = tallest;
  }

  get isEmpty(): boolean {
    return this.#next === this.#units.length;
  }

  /** The least height that holds all that is left, if that is no more than `limit`. */
  heightWithin(limit: number): number | undefined {
    const holdsAll = (height: number): boolean => this.#fill(height).next === this.#units.length;
    if (!holdsAll(limit)) return undefined;
    let [low, high] = [0, limit];
    while (high - low > 2) {
      const middle = (low + high) / 2;
      if (holdsAll(middle)) high = middle;
      else low = middle;
    }
    return this.#fill(high).height;
  }

  /** How many entries go into this height. */
  heldBy(height: number): number {
    return this.#fill(height).next - this.#next;
  }

  /** How many pages it fills, when the first has only this height for it and later ones lose some. */
  pagesFrom(height: number, lostOn: (pagesLater: number) => number = () => 0): number {
    let [{ next }, pages] = [this.#fill(height), 1];
    for (; next < this.#units.length; pages++)
      next = this.#fill(this.#tallest - lostOn(pages), next).next;
    return pages;
  }

  /** Takes what fits in this height. The last columns come out level. */
  pour(height: number): Strip {
    const filled = this.#fill((this.heightWithin(height) ?? height) + 1e-6);
    this.#next = filled.next;
    return filled;
  }

  #fill(limit: number, first = this.#next): Filled {
    const { columns, columnWidth, gutter } = this.#grid;
    const items: Item[] = [];
    let [next, height] = [first, 0];
    for (let column = 0; column < columns; column++) {
      const x = column * (columnWidth + gutter);
      let y = 0;
      for (let unit = this.#units[next]; unit; unit = this.#units[++next]) {
        const top = y > 0 ? y + unit.gap : (unit.atTop?.height ?? 0);
        // A whole empty column takes anything, so that pouring always ends.
        if (top + unit.strip.height > limit && (y > 0 || limit < this.#tallest)) break;
        if (y === 0 && unit.atTop) items.push(placed(unit.atTop.items, x, 0));
        items.push(placed(unit.strip.items, x, top));
        y = top + unit.strip.height;
      }
      height = Math.max(height, y);
    }
    return { items, height, next };
  }
}

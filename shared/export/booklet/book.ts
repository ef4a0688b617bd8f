import { Galley, type Entry, type Grid } from '../paper/columns';
import { eachItem, placed, rule, textAt, type Item, type Page, type Size } from '../paper/page';
import { MARGIN, type Style } from '../paper/style';
import { shortened, type Strip } from '../paper/typeset';
import type { Picture } from './illustration';

const TOP = 58;
const BOTTOM = 58;
const GUTTER = 20;
const NOTES_LINE = 19;
const PICTURE_STEP = 16;

interface Leaf {
  items: Item[];
  used: number;
  chapter: string;
  /** Its key goes on overleaf. */
  runsOn?: boolean;
}

export interface RunningText {
  title: string;
  /** Whom it is for, and when it was printed. */
  imprint: string;
}

/** The pages of a booklet, filled from the top. */
export class Book {
  readonly width: number;
  readonly height: number;
  readonly grid: Grid;
  /** What the heads of new pages say. */
  chapter = '';
  readonly #style: Style;
  readonly #size: Size;
  readonly #leaves: Leaf[] = [];
  #leaf: Leaf;

  constructor(style: Style, size: Size) {
    this.#style = style;
    this.#size = size;
    this.width = size.width - 2 * MARGIN;
    this.height = size.height - TOP - BOTTOM;
    const columns = size.width > size.height ? 3 : 2;
    this.grid = {
      columns,
      gutter: GUTTER,
      columnWidth: (this.width - (columns - 1) * GUTTER) / columns,
    };
    this.#leaf = this.#newLeaf();
  }

  /** The height that is left on this page. */
  get left(): number {
    return this.height - this.#leaf.used;
  }

  get pageCount(): number {
    return this.#leaves.length;
  }

  /** Starts a new page, unless this one is still empty. */
  turn(): void {
    if (this.#leaf.used > 0) this.#leaf = this.#newLeaf();
    this.#leaf.chapter = this.chapter;
  }

  /** Puts a strip across the page, or the next one if it does not fit. */
  add(strip: Strip, gap = 0): void {
    if (!strip.height) return;
    if (gap + strip.height > this.left + 0.01) this.turn();
    const leaf = this.#leaf;
    const top = leaf.used && leaf.used + gap;
    leaf.items.push(placed(strip.items, MARGIN, TOP + top));
    leaf.used = top + strip.height;
  }

  galley(entries: Entry[]): Galley {
    return new Galley(entries, this.grid, this.height);
  }

  /** Fills columns, over as many pages as it takes. */
  pour(galley: Galley, gap: number): void {
    while (!galley.isEmpty) {
      this.add(galley.pour(this.#leaf.used ? this.left - gap : this.height), gap);
      if (galley.isEmpty) return;
      this.#leaf.runsOn = true;
      this.turn();
    }
  }

  /**
   * Adds pictures and pours the text under them. Each is as large as it can be without costing a
   * page or pushing the first `kept` entries overleaf.
   */
  illustrate(pictures: Picture[], galley: Galley, gap: number, kept: number): void {
    const least = pictures.map((picture) => picture(0).height + gap);
    for (const [index, picture] of pictures.entries()) {
      const [own = 0, next] = least.slice(index);
      if (own > this.left) this.turn();
      const room = this.left - gap;
      if (next === undefined) this.add(this.#largestOver(picture, galley, gap, kept), gap);
      else this.add(picture(own + next <= this.left ? 0 : room), gap);
    }
    this.pour(galley, gap);
  }

  #largestOver(picture: Picture, galley: Galley, gap: number, kept: number): Strip {
    const under = (height: number): number => this.left - height - 2 * gap;
    const least = picture(0).height;
    const [pages, held] = [galley.pagesFrom(under(least)), galley.heldBy(under(least))];
    const costs = (room: number): boolean =>
      galley.pagesFrom(room) > pages || galley.heldBy(room) < Math.min(kept, held);
    let { height } = picture(this.left - gap);
    while (height > least && costs(under(height))) height -= PICTURE_STEP;
    return picture(height);
  }

  /** Adds the heads and feet, rules what is left of each page to write on, and fills in page numbers. */
  pages(running: RunningText): Page[] {
    const pageOf = new Map<string, number>();
    for (const [index, { items }] of this.#leaves.entries()) {
      eachItem(items, (item) => item.kind === 'anchor' && pageOf.set(item.name, index + 1));
    }
    return this.#leaves.map((leaf, index) => {
      this.#fillInPages(leaf.items, pageOf);
      const head = index ? this.#head(running.title, leaf.chapter) : [];
      return {
        ...this.#size,
        items: [
          ...head,
          ...leaf.items,
          ...this.#notes(leaf),
          ...this.#foot(running.imprint, index + 1),
        ],
      };
    });
  }

  /** The rest of a line closes up behind a number that is shorter than the room left for it. */
  #fillInPages(items: Item[], pageOf: ReadonlyMap<string, number>): void {
    const { fonts } = this.#style;
    let spare = 0;
    for (const item of items) {
      if (item.kind === 'link') item.box = { ...item.box, x: item.box.x - spare };
      else if (item.kind !== 'path') item.x -= spare;
      if (item.kind === 'group') this.#fillInPages(item.items, pageOf);
      if (item.kind !== 'text' || !item.pageOf) continue;
      const text = item.text.replace(/0{1,9}$/, `${pageOf.get(item.pageOf) ?? '–'}`);
      if (!item.align) spare += fonts.width(item.text, item) - fonts.width(text, item);
      item.text = text;
    }
  }

  #newLeaf(): Leaf {
    const leaf = { items: [], used: 0, chapter: this.chapter };
    this.#leaves.push(leaf);
    return leaf;
  }

  #head(title: string, chapter: string): Item[] {
    const { fonts, type } = this.#style;
    const short = (text: string): string =>
      shortened(fonts, text, type.eyebrow, this.width / 2 - 12);
    const baseline = MARGIN + 9;
    return [
      textAt(short(title), MARGIN, baseline, type.eyebrow),
      textAt(short(chapter), MARGIN + this.width, baseline, type.eyebrow, 1),
    ];
  }

  #foot(imprint: string, page: number): Item[] {
    const { fonts, type, inks } = this.#style;
    const baseline = this.#size.height - MARGIN - 1.5;
    return [
      rule(MARGIN, baseline - 12, this.width, inks.rule),
      textAt(shortened(fonts, imprint, type.quiet, this.width - 50), MARGIN, baseline, type.quiet),
      textAt(
        `${page}`,
        MARGIN + this.width,
        baseline,
        { ...type.body, face: 'bold', colour: inks.accent },
        1,
      ),
    ];
  }

  #notes({ used, runsOn }: Leaf): Item[] {
    const { type, inks } = this.#style;
    const lines = Math.floor((this.height - used - 22) / NOTES_LINE);
    if (lines < (runsOn ? 7 : 3)) return [];
    const levelOf = (line: number): number => TOP + this.height + 6.5 - (lines - line) * NOTES_LINE;
    const rules = Array.from({ length: lines }, (_, line) =>
      rule(MARGIN, levelOf(line), this.width, inks.rule, 0.3),
    );
    return [textAt('Notes', MARGIN, levelOf(0) - 4, type.eyebrow), ...rules];
  }
}

import type { Size } from '../../geometry/boxes';
import { Galley, type Entry, type Grid } from '../paper/columns';
import { eachItem, placed, rule, textAt, type Item, type Page } from '../paper/page';
import { MARGIN, type Style } from '../paper/style';
import { shortened, type Strip } from '../paper/typeset';
import type { Picture, Reminder } from './illustration';

const TOP = 58;
/** A page that opens with a title needs no running head, and takes its room. */
const HEAD = 20;
const BOTTOM = 58;
const GUTTER = 17;
const NOTES_LINE = 19;
const PICTURE_STEP = 16;

interface Leaf {
  items: Item[];
  used: number;
  chapter: string;
  /** It starts with a title. */
  opens?: boolean;
  /** Its key goes on overleaf. */
  runsOn?: boolean;
}

export interface RunningText {
  title: string;
  /** Whom it is for, and when it was printed. */
  imprint: string;
}

const isLeftHand = (page: number): boolean => page % 2 === 0;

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
    return this.#leftOn(this.#leaf);
  }

  /** The height of a page that starts with a title. */
  get openingHeight(): number {
    return this.height + HEAD;
  }

  get pageCount(): number {
    return this.#leaves.length;
  }

  /** Starts a new page, unless this one is still empty. */
  turn(): void {
    if (this.#leaf.used > 0) this.#leaf = this.#newLeaf();
    this.#leaf.chapter = this.chapter;
  }

  /** Starts a page for a title. */
  open(): void {
    this.turn();
    this.#leaf.opens = true;
  }

  /** Puts a strip across the page, or the next one if it does not fit. */
  add(strip: Strip, gap = 0): void {
    if (!strip.height) return;
    if (gap + strip.height > this.left + 0.01) this.turn();
    const leaf = this.#leaf;
    const top = leaf.used && leaf.used + gap;
    leaf.items.push(placed(strip.items, MARGIN, TOP - (leaf.opens ? HEAD : 0) + top));
    leaf.used = top + strip.height;
  }

  galley(entries: Entry[]): Galley {
    return new Galley(entries, this.grid, this.height);
  }

  /** Fills columns, over as many pages as it takes. The reminder heads each later pair of facing pages. */
  pour(galley: Galley, gap: number, reminder?: Reminder): void {
    while (!galley.isEmpty) {
      this.add(galley.pour(this.#leaf.used ? this.left - gap : this.height), gap);
      if (galley.isEmpty) return;
      this.#leaf.runsOn = true;
      this.turn();
      if (reminder && isLeftHand(this.pageCount)) this.add(reminder());
    }
  }

  /**
   * Adds pictures and pours the text under and between them. Each is as large as it can be without costing a
   * page or pushing the first `kept` entries overleaf.
   */
  illustrate(
    pictures: Picture[],
    galley: Galley,
    gap: number,
    kept: number,
    reminder?: Reminder,
  ): void {
    const least = pictures.map((picture) => picture(0).height + gap);
    for (const [index, picture] of pictures.entries()) {
      const [own = 0, next] = least.slice(index);
      if (own > this.left) {
        if (index) this.add(galley.pour(this.left - gap), gap);
        this.turn();
      }
      if (next === undefined)
        this.add(this.#largestOver(picture, galley, gap, kept, reminder), gap);
      else this.add(picture(galley.isEmpty && own + next > this.left ? this.left - gap : 0), gap);
    }
    this.pour(galley, gap, reminder);
  }

  #largestOver(
    picture: Picture,
    galley: Galley,
    gap: number,
    kept: number,
    reminder?: Reminder,
  ): Strip {
    const under = (height: number): number => this.left - height - 2 * gap;
    const least = picture(0).height;
    const lost = reminder ? reminder().height + gap : 0;
    const pagesFrom = (room: number): number =>
      galley.pagesFrom(room, (later) => (isLeftHand(this.pageCount + later) ? lost : 0));
    const [pages, held] = [pagesFrom(under(least)), galley.heldBy(under(least))];
    const costs = (room: number): boolean =>
      pagesFrom(room) > pages || galley.heldBy(room) < Math.min(kept, held);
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
      const head = leaf.opens ? [] : this.#head(leaf.chapter);
      return {
        ...this.#size,
        items: [...head, ...leaf.items, ...this.#notes(leaf), ...this.#foot(running, index + 1)],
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

  #leftOn({ used, opens }: Leaf): number {
    return (opens ? this.openingHeight : this.height) - used;
  }

  #head(chapter: string): Item[] {
    const { fonts, type } = this.#style;
    const words = `${shortened(fonts, chapter, type.eyebrow, this.width - 90)}, continued`;
    return [textAt(words, MARGIN, MARGIN + 9, type.eyebrow)];
  }

  #foot({ title, imprint }: RunningText, page: number): Item[] {
    const { fonts, type, inks } = this.#style;
    const short = (text: string): string => shortened(fonts, text, type.quiet, this.width / 2 - 30);
    const baseline = this.#size.height - MARGIN - 1.5;
    return [
      rule(MARGIN, baseline - 12, this.width, inks.rule),
      textAt(`${short(title)}  ·  ${short(imprint)}`, MARGIN, baseline, type.quiet),
      textAt(
        `${page}`,
        MARGIN + this.width,
        baseline,
        { ...type.body, face: 'bold', colour: inks.accent },
        1,
      ),
    ];
  }

  #notes(leaf: Leaf): Item[] {
    const { type, inks } = this.#style;
    const lines = Math.floor((this.#leftOn(leaf) - 22) / NOTES_LINE);
    if (lines < (leaf.runsOn ? 7 : 3)) return [];
    const levelOf = (line: number): number => TOP + this.height + 6.5 - (lines - line) * NOTES_LINE;
    const rules = Array.from({ length: lines }, (_, line) =>
      rule(MARGIN, levelOf(line), this.width, inks.rule, 0.3),
    );
    return [textAt('Notes', MARGIN, levelOf(0) - 4, type.eyebrow), ...rules];
  }
}

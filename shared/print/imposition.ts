import type { Point } from '../geometry/points';
import type { Manuscript, Part, Section } from './manuscript';
import { columnsOn, GUTTER, MARGIN, TEXT_MARGIN, textAreaOf } from './paper/style';

// Typst sets a draft, with each section on pages of its own. From where its blocks fell, this
// settles what Typst does not: level columns, shared pages, and a map in sight of all its key.

/** Where a block starts. The last of a section is where it ends. */
export interface Spot extends Point {
  page: number;
}

/** How a part is set. Blocks are given by their index. */
export interface Placing {
  /** It goes on under the part before. */
  joins: boolean;
  /** It starts on a page of this parity, after one for notes if need be. */
  side: 'odd' | 'even' | undefined;
  /** These start a column. */
  breaks: number[];
  /** The page that holds each of these shows the map again. */
  reminders: number[];
  /** What the map is enlarged by. */
  growth: number;
}

export const DRAFT: Placing = { joins: false, side: undefined, breaks: [], reminders: [], growth: 1 };

/** In points: for the space round a break, above a section that joins, and under a repeated map. */
const SLACK = { fit: 14, join: 32, reminder: 12 };
/** Less text than this stays in one column. */
const LEAST_SHARED = 40;
/** A break inside a frame's entry is as bad as columns that differ by this much. */
const MID_ENTRY = 16;
/** A lead that stood beside its map takes no more than this share of the map's height above it. */
const LEAD_ABOVE = 0.7;
const LEAST_GROWTH = 1.1;
const HEADINGS = ['frame', 'chapter', 'topic', 'subhead', 'spanning'];

interface Sheet {
  columns: number;
  pitch: number;
  height: number;
}

interface Levelled {
  breaks: number[];
  /** From the top of the text to the foot of the longest column. */
  depth: number;
}

/** The breaks that best level the columns of a section's last page. */
function levelled({ blocks }: Section, spots: readonly Spot[], sheet: Sheet): Levelled {
  const [first, end] = [spots[0], spots.at(-1)];
  if (!first || !end) return { breaks: [], depth: 0 };
  const top = first.page === end.page ? first.y : TEXT_MARGIN;
  const room = TEXT_MARGIN + sheet.height - top;
  const columnOf = ({ x }: Spot): number => Math.round((x - MARGIN) / sheet.pitch);
  const along = (spot: Spot): number => columnOf(spot) * room + spot.y - top;
  const length = along(end);
  const asSet = { breaks: [], depth: top - TEXT_MARGIN + Math.min(room, length) };
  const choices = blocks.flatMap(({ kind }, index) => {
    const spot = spots[index];
    const isFree = index > 0 && !HEADINGS.includes(blocks[index - 1]?.kind ?? '');
    return spot?.page === end.page && isFree
      ? { index, at: along(spot), cost: HEADINGS.includes(kind) ? 0 : MID_ENTRY }
      : [];
  });
  const cuts: typeof choices = [];
  for (let column = 1; column < sheet.columns && length > LEAST_SHARED; column++) {
    const from = cuts.at(-1)?.at ?? 0;
    const ideal = from + (length - from) / (sheet.columns - column + 1);
    // The first column is better the longer one.
    const costOf = ({ at, cost }: (typeof choices)[number]): number =>
      cost + (at < ideal ? 1.5 * (ideal - at) : at - ideal);
    const [best] = choices
      .filter(({ at }) => at > from && at - from <= room && at < column * room)
      .sort((a, b) => costOf(a) - costOf(b));
    if (best) cuts.push(best);
  }
  const ends = [...cuts.map(({ at }) => at), length];
  const longest = Math.max(...ends.map((at, index) => at - (ends[index - 1] ?? 0)));
  return cuts.length > 0 && longest + SLACK.fit <= room
    ? { breaks: cuts.map(({ index }) => index), depth: top - TEXT_MARGIN + longest }
    : asSet;
}

/** The first block on each of these pages of a section, once a map heads those before it. */
function remindersOn(pages: readonly number[], spots: readonly Spot[], lost: number, sheet: Sheet): number[] {
  const start = spots[0]?.page ?? 0;
  const reach = ({ page, x, y }: Spot): number =>
    page - start + (Math.round((x - MARGIN) / sheet.pitch) + (y - TEXT_MARGIN) / sheet.height) / sheet.columns;
  const found = pages.map((page, earlier) =>
    spots.findIndex((spot) => reach(spot) >= page - (earlier * lost) / sheet.height - 1e-3),
  );
  return [...new Set(found.filter((index) => index >= 0))];
}

interface Imposed {
  placing: Placing;
  pages: number;
  depth: number;
}

/** A section of several pages that starts on page `start`, or overleaf where that keeps it to one spread. */
function spread(section: Section, spots: readonly Spot[], pages: number, start: number, sheet: Sheet): Imposed {
  const { breaks, depth } = levelled(section, spots, sheet);
  const side = start % 2 ? 'odd' : 'even';
  const lost = (section.map?.height ?? Infinity) + SLACK.reminder;
  const leftHands = (count: number): number[] =>
    Array.from({ length: count }, (_, page) => page).filter((page) => page && (start + page) % 2 === 0);
  const asDrafted = { placing: { ...DRAFT, side, breaks }, pages, depth } as const;
  if (pages === 2 && side === 'odd' && section.map && depth + lost + SLACK.fit > sheet.height)
    return { ...asDrafted, placing: { ...asDrafted.placing, side: 'even' }, pages: 3 };
  const [first] = leftHands(pages);
  if (first === undefined) return asDrafted;
  if (first === pages - 1 && depth + lost + SLACK.fit <= sheet.height) {
    const reminders = remindersOn([first], spots, lost, sheet);
    return { placing: { ...asDrafted.placing, reminders }, pages, depth: depth + lost };
  }
  // A map that takes most of a page would crowd out its key.
  if (lost > sheet.height * 0.6) return asDrafted;
  let count = pages;
  while ((pages - 1) * sheet.height + depth + leftHands(count).length * lost > count * sheet.height) count++;
  const reminders = remindersOn(leftHands(count), spots, lost, sheet);
  return { placing: { ...DRAFT, side, reminders }, pages: count, depth: sheet.height };
}

export function pagesTaken(spots: readonly Spot[], from: number): number {
  return (spots.at(-1)?.page ?? from) - from + 1;
}

/** Where a part fell in the draft. */
export interface Drafted {
  page: number;
  spots: Spot[];
}

export function impose({ paper, parts, bound }: Manuscript, drafts: readonly Drafted[]): Placing[] {
  const { width, height } = textAreaOf(paper);
  const columns = columnsOn(paper);
  const sheet = { columns, height, pitch: (width + GUTTER) / columns };
  let [next, used] = [1, Infinity];
  const sets = parts.map((part: Part, index): Imposed => {
    const { page = 0, spots = [] } = drafts[index] ?? {};
    const pages = pagesTaken(spots, page);
    let set: Imposed = { placing: DRAFT, pages, depth: Infinity };
    if (part.kind === 'section' && pages > 1 && bound && part.map) set = spread(part, spots, pages, next, sheet);
    else if (part.kind === 'section') {
      const { breaks, depth } = levelled(part, spots, sheet);
      const joins = bound && pages === 1 && used + SLACK.join + depth + SLACK.fit <= height;
      set = {
        placing: { ...DRAFT, breaks, joins },
        pages: joins ? 0 : pages,
        depth: joins ? used + SLACK.join + depth : depth,
      };
    }
    [next, used] = [next + set.pages, set.depth];
    return set;
  });
  // A map grows into what is left of a page that it does not share.
  return sets.map(({ placing, pages, depth }, index) => {
    const part = parts[index];
    const isAlone = part?.kind === 'section' && pages === 1 && !sets[index + 1]?.placing.joins;
    if (!isAlone || !part.map) return placing;
    const spare = (height - depth - SLACK.fit) / part.map.height - (part.beside ? LEAD_ABOVE : 0);
    const growth = Math.min(part.map.most, 1 + spare);
    return { ...placing, growth: growth > LEAST_GROWTH ? growth : 1 };
  });
}

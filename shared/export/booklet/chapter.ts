import type { ElementId } from '../../model/ids';
import { captionsOf } from '../../model/lookup';
import { nameOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { writeDifficulty } from '../../rules/levels';
import { counted } from '../../rules/wording';
import { SMALL_TEXT } from '../../scene/marks';
import { wrapText } from '../../text/measure';
import { partOf, type ExitLabel } from '../../views/part';
import { body, labelled, pageWordsOf, type Column } from '../key/column';
import { bookmarkTitle, frameEntry, nodeBlocks, type KeyEntry } from '../key/entries';
import { bookmark, rectangle, textAt, type Item } from '../paper/page';
import type { Press } from '../paper/press';
import {
  heightOf,
  paragraph,
  shortened,
  space,
  stacked,
  type Strip,
  type Words,
} from '../paper/typeset';
import { platesOf } from '../plates/fit';
import type { Leads, Plate } from '../plates/plate';
import type { Book } from './book';
import { flourish, headingStrips } from './heading';
import { illustrations, LEGEND_ROOM, mapAnchor } from './illustration';
import { keyGalley } from './key-galley';

/** A node, or the frames that have none. */
export interface Chapter {
  node: MapNode | undefined;
  number: number;
  frames: readonly Frame[];
}

const LOOSE_FRAMES = 'Loose frames';
const BADGE = { width: 62, height: 38 };
const HEAD_ROOM = 96;
const GAP = 12;
/** In map units, and a little under what the scene allows. */
const STUB_ROOM = { width: 154, lines: 2 };
const STUB_NAME = { most: 220, least: 124 };
/** The key of more frames than this seldom fits under their map, which may then take more of the page. */
const MOST_ON_ONE_PAGE = 5;
/** A chapter shares the page of the one before only if at least this much of it is left. */
const MOSTLY_EMPTY = 0.55;

export function chapterTitle({ map }: Press, { node }: Chapter): string {
  return node ? nameOf(map, node.id) : LOOSE_FRAMES;
}

export function chapterAnchor({ node }: Chapter): string {
  return node?.id ?? 'loose-frames';
}

function levelBadge({ type, inks }: Column, level: number, right: number): Item[] {
  const middle = right - BADGE.width / 2 - 0.5;
  return [
    rectangle(
      { x: right - BADGE.width - 0.5, y: 2, ...BADGE },
      { stroke: inks.accent, weight: 1 },
      5,
    ),
    textAt('Level', middle, 14, type.eyebrow, 0.5),
    textAt(writeDifficulty(level), middle, 33, { ...type.entry, size: 14 }, 0.5),
  ];
}

function headOf(press: Press, column: Column, chapter: Chapter, width: number): Strip[] {
  const { fonts, type, forGm } = column;
  const { node, number, frames } = chapter;
  const title = chapterTitle(press, chapter);
  const kind = node && `${node.ancientLayer ? 'Ancient layer' : 'Node'} ${number}`;
  const facts = [
    kind,
    node?.group,
    frames.length > 0 && counted(frames.length, 'frame'),
    node?.sealed && 'sealed',
    node?.hidden && 'hidden',
    node?.rumoured && 'only rumoured',
  ];
  const beside = forGm && node ? BADGE.width + GAP : 0;
  const eyebrow = textAt(
    shortened(fonts, facts.filter(Boolean).join('  ·  '), type.eyebrow, width - beside),
    0,
    10,
    type.eyebrow,
  );
  const anchor = bookmark(chapterAnchor(chapter), bookmarkTitle(title), -20);
  const lines = headingStrips(column, title, type.chapter, width - beside);
  const top = {
    height: 13,
    items: [anchor, eyebrow, ...(beside && node ? levelBadge(column, node.level, width) : [])],
  };
  const summary =
    forGm && node
      ? [
          ...(node.theme ? [{ text: 'Theme ', face: 'bold' } as const, `${node.theme}    `] : []),
          ...(node.voice
            ? [{ text: 'Ruling voice ', face: 'bold' } as const, `${node.voice}    `]
            : []),
          { text: `Everything is level ${node.level} unless marked.`, face: 'italic' } as const,
        ]
      : [];
  return [
    stacked([top, ...lines.slice(0, 2), space(Math.max(0, 30 - heightOf(lines)))]),
    ...lines.slice(2),
    flourish(column, width),
    ...paragraph(fonts, summary, type.body, width),
  ];
}

function platesFor(
  press: Press,
  book: Book,
  column: Column,
  { node, frames }: Chapter,
  pageWords: string,
): Plate[] {
  const { fonts, printed } = column;
  const exitLabel: ExitLabel = (far, farNode) => {
    const place = far?.id ?? farNode?.id;
    const isHere = far && far.node === node?.id;
    const page = place && printed.has(place) ? `, ${pageWords}` : '';
    const type = { ...column.type.body, size: SMALL_TEXT };
    const labelAt = (width: number): string => {
      const whole = (isHere || !farNode ? far?.name : farNode.name) ?? '';
      const name = shortened(fonts, whole, type, width);
      if (!far) return `to ${name}${page}`;
      return `to ${isHere || !farNode ? `${far.number} ${name}` : `${name} ${far.number}`}${page}`;
    };
    // The name is cut short where the page would otherwise be, even after a discriminator's word.
    const label = labelAt(STUB_NAME.most);
    const lines = wrapText(`pass: ${label}`, STUB_ROOM, (line) => fonts.width(line, type));
    return lines.at(-1)?.endsWith('…') ? labelAt(STUB_NAME.least) : label;
  };
  const ids: ElementId[] = [...frames, ...(node ? captionsOf(press.map, node.id) : [])].map(
    ({ id }) => id,
  );
  const room = { width: book.width, height: book.height - HEAD_ROOM - LEGEND_ROOM };
  const fitting = {
    room,
    idealHeight: book.height * (frames.length > MOST_ON_ONE_PAGE ? 0.65 : 0.45),
    gap: { x: 84, y: 62 },
    exitLabel,
  };
  return platesOf(press.style, partOf(press.view, ids, exitLabel), fitting);
}

/** A chapter's maps and key, before they are put on pages. */
export interface ChapterCopy {
  chapter: Chapter;
  plates: Plate[];
  introduction: KeyEntry;
  entries: KeyEntry[];
}

export function copyOf(press: Press, book: Book, column: Column, chapter: Chapter): ChapterCopy {
  const { node, frames } = chapter;
  const plates = platesFor(press, book, column, chapter, pageWordsOf(column));
  const captions =
    node && !plates.some(({ view }) => view.captions.length) ? captionsOf(press.map, node.id) : [];
  const isBare = !frames.length && !node?.ancientLayer && press.forGm;
  const blocks = [
    ...(node ? nodeBlocks(column, node) : []),
    ...captions.map(({ text }) => labelled(column, 'Caption', text)),
    isBare ? body(column, [{ text: 'This node has no frames yet.', face: 'italic' }]) : [],
  ];
  const onMap = ({ id }: Frame): Words =>
    plates.length > 1
      ? [{ text: `Map on ${pageWordsOf(column)}`, pageOf: mapAnchor(id), to: mapAnchor(id) }, '.']
      : [];
  return {
    chapter,
    plates,
    introduction: { blocks, heading: () => [] },
    entries: frames.map((frame) => frameEntry(column, frame, onMap(frame))),
  };
}

/** Sets a node: its heading, its map in the top half, and its key below. */
export function setChapter(
  press: Press,
  book: Book,
  column: Column,
  { chapter, plates, introduction, entries }: ChapterCopy,
  across: boolean,
): void {
  const leads: Leads = {
    card: (id) => id,
    stub: (id) => (id in press.map.frames ? mapAnchor(id) : id),
    pageWords: pageWordsOf(column),
  };
  const galley = keyGalley(book, [introduction, ...entries], across);
  const head = headOf(press, column, chapter, book.width);
  const pictures = illustrations(column, plates, book.width, leads);
  const least = heightOf([...head, ...pictures.map((picture) => picture(0))]) + 4 * GAP;
  const shares =
    book.left > book.height * MOSTLY_EMPTY &&
    least + (galley.heightWithin(book.height) ?? Infinity) < book.left;

  book.chapter = chapterTitle(press, chapter);
  if (!shares) book.turn();
  for (const [index, strip] of head.entries()) book.add(strip, index ? 0 : 2 * GAP);
  book.illustrate(pictures, galley, GAP, 2);
}

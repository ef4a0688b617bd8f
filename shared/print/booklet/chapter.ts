import type { ElementId } from '../../model/ids';
import { captionsOf } from '../../model/lookup';
import { nameOf } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { writeDifficulty } from '../../rules/levels';
import { SMALL_TEXT } from '../../scene/marks';
import { wrapText } from '../../text/measure';
import { counted } from '../../text/wording';
import { partOf, type ExitLabel } from '../../views/part';
import { body, pageWordsOf, type Column } from '../entries/column';
import { bookmarkTitle, frameEntry, nodeBlocks, type KeyEntry } from '../entries/entries';
import { bookmark, rectangle, textAt, type Item } from '../paper/page';
import type { Press } from '../paper/press';
import {
  heightOf,
  paragraph,
  shortened,
  space,
  stacked,
  type Run,
  type Strip,
  type Words,
} from '../paper/typeset';
import { platesOf } from '../plates/fit';
import type { Leads, Plate } from '../plates/plate';
import type { Book } from './book';
import { flourish, headingStrips } from './heading';
import { illustrations, LEGEND_ROOM, mapAnchor, reminderOf } from './illustration';
import { keySettings, type KeySettings } from './key-galley';

/** A node, or the frames that have none. */
export interface Chapter {
  node: MapNode | undefined;
  number: number;
  frames: readonly Frame[];
}

const LOOSE_FRAMES = 'Loose frames';
const BADGE = { width: 62, height: 38 };
const HEAD_ROOM = 76;
const GAP = 9;
/** A map is seldom lower than this, and its legend seldom taller. */
const LOW = { map: 120, legend: 42 };
/** In map units, and a little under what the scene allows. */
const STUB_ROOM = { width: 180, lines: 3 };
const STUB_NAME = { most: 320, least: 170 };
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
      { x: right - BADGE.width - 0.5, y: 1, ...BADGE },
      { stroke: inks.accent, weight: 1 },
      5,
    ),
    textAt('Level', middle, 13, type.eyebrow, 0.5),
    textAt(writeDifficulty(level), middle, 32, { ...type.entry, size: 14 }, 0.5),
  ];
}

function headOf(press: Press, column: Column, chapter: Chapter, width: number): Strip[] {
  const { fonts, type, forGm } = column;
  const { node, number, frames } = chapter;
  const title = chapterTitle(press, chapter);
  const kind =
    node && `${node.real ? 'Real place' : node.ancientLayer ? 'Ancient layer' : 'Node'} ${number}`;
  const facts = [kind, frames.length > 0 && counted(frames.length, node?.real ? 'area' : 'frame')];
  const beside = forGm && node ? BADGE.width + GAP : 0;
  const eyebrow = textAt(
    shortened(fonts, facts.filter(Boolean).join('  ·  '), type.eyebrow, width - beside),
    0,
    10,
    type.eyebrow,
  );
  const anchor = bookmark(chapterAnchor(chapter), bookmarkTitle(title), -12);
  const lines = headingStrips(column, title, type.chapter, width - beside);
  const top = {
    height: 13,
    items: [anchor, eyebrow, ...(beside && node ? levelBadge(column, node.level, width) : [])],
  };
  const summary: Run[] =
    forGm && node
      ? [{ text: `Everything is level ${node.level} unless marked.`, face: 'italic' }]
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
  savingHeight: number,
): Plate[] {
  const pageWords = pageWordsOf(column);
  const { fonts, printed } = column;
  const exitLabel: ExitLabel = (far, farNode) => {
    const place = far?.id ?? farNode?.id;
    const isHere = far && far.node === node?.id;
    const page = place && printed.has(place) ? `, ${pageWords}` : '';
    const type = { ...column.type.body, face: 'italic', size: SMALL_TEXT } as const;
    const labelAt = (width: number): string => {
      const whole = (isHere || !farNode ? far?.name : farNode.name) ?? '';
      const name = shortened(fonts, whole, type, width);
      if (!far) return `to ${name}${page}`;
      return `to ${isHere || !farNode ? `${far.number} ${name}` : `${name}\u00a0${far.number}`}${page}`;
    };
    // The name is cut short where the page would otherwise be.
    const label = labelAt(STUB_NAME.most);
    const lines = wrapText(label, STUB_ROOM, (line) => fonts.width(line, type));
    return lines.at(-1)?.endsWith('…') ? labelAt(STUB_NAME.least) : label;
  };
  const ids: ElementId[] = [...frames, ...(node ? captionsOf(press.map, node.id) : [])].map(
    ({ id }) => id,
  );
  const room = { width: book.width, height: book.height - HEAD_ROOM - LEGEND_ROOM };
  const fitting = {
    room,
    idealHeight: book.height * (frames.length > MOST_ON_ONE_PAGE ? 0.65 : 0.45),
    savingHeight,
    exitLabel,
  };
  const part = partOf(press.view, ids, exitLabel);
  // The page's own heading names the node.
  const nodes = part.nodes.map((each) => ({ ...each, untitled: true }));
  return platesOf(press.style, { ...part, nodes }, fitting);
}

/** The node's introduction, then its frames. What it says depends a little on the `plates`. */
function keyOf(
  press: Press,
  column: Column,
  { node, frames }: Chapter,
  plates: Plate[],
): KeyEntry[] {
  const mapHasCaptions = plates.some(({ view }) => view.captions.length > 0);
  const isBare = !frames.length && !node?.ancientLayer && press.forGm;
  const blocks = [
    ...(node ? nodeBlocks(column, node, !mapHasCaptions) : []),
    isBare
      ? body(column, [
          {
            text: node?.real ? 'This place has no areas yet.' : 'This node has no frames yet.',
            face: 'italic',
          },
        ])
      : [],
  ];
  const onMap = ({ id }: Frame): Words =>
    plates.length > 1
      ? [{ text: `Map on ${pageWordsOf(column)}`, pageOf: mapAnchor(id), to: mapAnchor(id) }, '.']
      : [];
  return [
    { blocks, heading: () => [] },
    ...frames.map((frame) => frameEntry(column, frame, onMap(frame))),
  ];
}

/** The tallest map that, in this room, leaves the key as few pages as a low one would. */
function savingHeightOf(key: KeySettings, room: number): number {
  const fewest = key.pagesFrom(room - LOW.map);
  let height = LOW.map;
  while (height < room && key.pagesFrom(room - height - GAP) === fewest) height += GAP;
  return height;
}

/** Sets a node: its heading, its map in the top half, and its key below. Gives the maps as drawn. */
export function setChapter(press: Press, book: Book, column: Column, chapter: Chapter): Plate[] {
  const leads: Leads = {
    disc: (id) => id,
    stub: (id) => (id in press.map.frames ? mapAnchor(id) : id),
    pageWords: pageWordsOf(column),
  };
  const head = headOf(press, column, chapter, book.width);
  const room = book.openingHeight - heightOf(head) - 2 * GAP;
  const draft = keySettings(book, keyOf(press, column, chapter, []));
  const plates = platesFor(press, book, column, chapter, savingHeightOf(draft, room - LOW.legend));
  const isDraftRight = plates.length <= 1 && !plates[0]?.view.captions.length;
  const key = isDraftRight ? draft : keySettings(book, keyOf(press, column, chapter, plates));
  const pictures = illustrations(column, plates, book.width, leads);
  const drawn = heightOf(pictures.map((picture) => picture(0)));
  const galley = key.bestIn(room - drawn);
  const whole = heightOf(head) + drawn + 5 * GAP + (galley.heightWithin(book.height) ?? Infinity);

  book.chapter = chapterTitle(press, chapter);
  if (book.left < Math.max(whole, book.height * MOSTLY_EMPTY)) book.open();
  for (const [index, strip] of head.entries()) book.add(strip, index ? 0 : 3 * GAP);
  // Where there are several maps, each entry names the page of its own instead.
  const [plate, another] = plates;
  const reminder = plate && !another ? reminderOf(column, plate, book.width, leads) : undefined;
  book.illustrate(pictures, galley, GAP, 2, reminder);
  return plates;
}

import { centreOf, shifted, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { LINE_HEIGHT, wrapText, type Measure, type Room } from '../text/measure';
import type { Tag } from '../views/map-view';
import type { SymbolName } from '../views/symbol-names';
import {
  SMALL_TEXT,
  type BoxMark,
  type Ink,
  type Mark,
  type SymbolMark,
  type TextMark,
} from './marks';
import { SYMBOL_SIZE } from './symbols';

/** Marks laid out from (0, 0), ready to be put somewhere. */
export interface Block {
  width: number;
  height: number;
  marks: (BoxMark | SymbolMark | TextMark)[];
}

export interface Type {
  size: number;
  bold: boolean;
  ink: Ink;
}

const SYMBOL_INKS: Partial<Record<SymbolName, Ink>> = {
  locked: 'lock',
  key: 'lock',
  carriedKey: 'lock',
  hazard: 'danger',
  soulstealing: 'danger',
  destroyed: 'danger',
  damaged: 'danger',
  glitch: 'danger',
  unexplored: 'conduit',
  discriminator: 'conduit',
  vertice: 'vertice',
  verticeIn: 'vertice',
  verticeOut: 'vertice',
  goal: 'conduit',
  party: 'party',
};
const TAG_WORDS: Room = { width: 164, lines: 2 };

export function boxMark(box: Box, style: Partial<BoxMark>): BoxMark {
  return {
    kind: 'box',
    box,
    radius: 0,
    fill: undefined,
    stroke: undefined,
    weight: 1,
    dash: 'solid',
    ...style,
  };
}

export function textBlock(lines: string[], type: Type, measure: Measure): Block {
  const width = Math.max(0, ...lines.map((line) => measure(line, type.size, type.bold)));
  const height = lines.length * type.size * LINE_HEIGHT;
  const box = { x: 0, y: 0, width, height };
  return { width, height, marks: width ? [{ kind: 'text', box, lines, ...type }] : [] };
}

export function wrap(text: string, room: Room, type: Type, measure: Measure): string[] {
  return wrapText(text, room, (line) => measure(line, type.size, type.bold));
}

export function symbolBlock(symbol: SymbolName, size = SYMBOL_SIZE): Block {
  const box = { x: 0, y: 0, width: size, height: size };
  const ink = SYMBOL_INKS[symbol] ?? 'muted';
  return { width: size, height: size, marks: [{ kind: 'symbol', box, symbol, ink }] };
}

export function marksAt(block: Block, corner: Point): Block['marks'] {
  return block.marks.map((mark) => ({ ...mark, box: shifted(mark.box, corner) }));
}

export function marksIn(block: Block, box: Box): Mark[] {
  const { x, y } = centreOf(box);
  return marksAt(block, { x: x - block.width / 2, y: y - block.height / 2 });
}

export function row(blocks: Block[], gap: number): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  const joined: Block = { width: 0, height, marks: [] };
  for (const block of blocks.filter(({ width }) => width > 0)) {
    const x = joined.width && joined.width + gap;
    joined.marks.push(...marksAt(block, { x, y: (height - block.height) / 2 }));
    joined.width = x + block.width;
  }
  return joined;
}

function above(top: Block, bottom: Block): Block {
  const width = Math.max(top.width, bottom.width);
  const marks = [
    ...marksAt(top, { x: (width - top.width) / 2, y: 0 }),
    ...marksAt(bottom, { x: (width - bottom.width) / 2, y: top.height }),
  ];
  return { width, height: top.height + bottom.height, marks };
}

export function padded(block: Block, padding: Point, style: Partial<BoxMark>): Block {
  const width = block.width + 2 * padding.x;
  const height = block.height + 2 * padding.y;
  const backing = boxMark({ x: 0, y: 0, width, height }, style);
  return { width, height, marks: [backing, ...marksAt(block, padding)] };
}

export function writeLevels(levels: readonly number[]): string[] {
  return levels.length ? [`L${levels.join('/')}`] : [];
}

export function tagBlock(tag: Tag, edge: Ink, measure: Measure): Block {
  const type: Type = { size: SMALL_TEXT, bold: false, ink: 'text' };
  const levels = textBlock(writeLevels(tag.levels), type, measure);
  const symbols = tag.symbols.map((symbol) => symbolBlock(symbol));
  // Words that lead up to the last, such as a discriminator's “pass”, stand beside the level.
  const lead = textBlock(
    tag.words.slice(0, -1).flatMap((words) => wrap(words, TAG_WORDS, type, measure)),
    type,
    measure,
  );
  const head = row([row(symbols, 1), levels, lead], 3);
  const lines = tag.words.slice(-1).flatMap((words) => wrap(words, TAG_WORDS, type, measure));
  const words = textBlock(lines, type, measure);
  const inOneRow = lines.length <= 1 && head.width + words.width <= TAG_WORDS.width;
  const content = inOneRow ? row([head, words], 4) : above(head, words);
  const padding = { x: lines.length ? 7 : 4, y: 3 };
  return padded(content, padding, { radius: 7, fill: 'paper', stroke: edge });
}

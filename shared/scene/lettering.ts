import { centreOf, shifted, type Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';
import { LINE_HEIGHT, wrapText, type MapFace, type Measure, type Room } from '../text/measure';
import type { SymbolName } from '../views/symbol-names';
import { TRACKING, type SymbolMark, type TextMark, type BoxMark } from './marks';
import type { Ink } from './styles';

/** Marks laid out from (0, 0), ready to be put somewhere. */
export interface Block {
  width: number;
  height: number;
  marks: (BoxMark | SymbolMark | TextMark)[];
}

export interface Type {
  size: number;
  face: MapFace;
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
  creature: 'danger',
  unexplored: 'conduit',
  vertice: 'vertice',
  verticeIn: 'vertice',
  verticeOut: 'vertice',
};
const SYMBOL_IN_TEXT = 22;
/** A word that is no longer than so many times the room is left whole. */
const LONGEST_WORD = 1.6;

function widthOf(line: string, { size, face }: Type, measure: Measure): number {
  if (face !== 'display') return measure(line, size, face);
  const capitals = line.toUpperCase();
  return measure(capitals, size, face) + capitals.length * TRACKING * size;
}

export function textBlock(lines: string[], type: Type, measure: Measure): Block {
  const width = Math.max(0, ...lines.map((line) => widthOf(line, type, measure)));
  const height = lines.length * type.size * LINE_HEIGHT;
  const box = { x: 0, y: 0, width, height };
  return { width, height, marks: width ? [{ kind: 'text', box, lines, ...type }] : [] };
}

/** In as few lines as the room allows, and those about as long as each other. */
export function wrap(text: string, room: Room, type: Type, measure: Measure): string[] {
  const width = (line: string): number => widthOf(line, type, measure);
  const word = Math.max(...text.slice(0, 200).split(' ').map(width));
  const within = (most: number): string[] =>
    wrapText(
      text,
      { ...room, width: Math.max(most, Math.min(word, room.width * LONGEST_WORD)) },
      width,
    );
  const lines = within(room.width);
  if (lines.length < 2 || lines.at(-1)?.endsWith('…')) return lines;
  const even = [0.7, 0.85].map((share) => within(room.width * share));
  return (
    even.find((other) => other.length === lines.length && !other.at(-1)?.endsWith('…')) ?? lines
  );
}

export function symbolMark(symbol: SymbolName, box: Box, ink?: Ink): SymbolMark {
  return { kind: 'symbol', box, symbol, ink: ink ?? SYMBOL_INKS[symbol] ?? 'text' };
}

export function symbolRow(symbols: readonly SymbolName[]): Block {
  const size = { width: SYMBOL_IN_TEXT, height: SYMBOL_IN_TEXT };
  const blocks = symbols.map((symbol) => ({
    ...size,
    marks: [symbolMark(symbol, { x: 0, y: 0, ...size })],
  }));
  return row(blocks, 2);
}

export function marksAt(block: Block, corner: Point): Block['marks'] {
  return block.marks.map((mark) => ({ ...mark, box: shifted(mark.box, corner) }));
}

export function marksIn(block: Block, box: Box): Block['marks'] {
  const { x, y } = centreOf(box);
  return marksAt(block, { x: x - block.width / 2, y: y - block.height / 2 });
}

export function row(blocks: Block[], gap: number): Block {
  const shown = blocks.filter(({ width }) => width > 0);
  const height = Math.max(0, ...shown.map((block) => block.height));
  const joined: Block = { width: 0, height, marks: [] };
  for (const block of shown) {
    const x = joined.width && joined.width + gap;
    joined.marks.push(...marksAt(block, { x, y: (height - block.height) / 2 }));
    joined.width = x + block.width;
  }
  return joined;
}

export function column(blocks: Block[]): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  const joined: Block = { width, height: 0, marks: [] };
  for (const block of blocks.filter((each) => each.width > 0)) {
    joined.marks.push(...marksAt(block, { x: (width - block.width) / 2, y: joined.height }));
    joined.height += block.height;
  }
  return joined;
}

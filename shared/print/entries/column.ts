import { isIdOf, type ElementId } from '../../model/ids';
import { nameOf, type AtlasMap } from '../../model/map';
import type { SymbolName } from '../../views/symbol-names';
import { symbolAt } from '../paper/marks';
import { rectangle, rule } from '../paper/page';
import type { Style } from '../paper/style';
import {
  indented,
  paragraph,
  space,
  stacked,
  type Run,
  type Strip,
  type Words,
} from '../paper/typeset';

/** What the text of a booklet is set with, and from. */
export interface Column extends Style {
  width: number;
  map: AtlasMap;
  forGm: boolean;
  /** The places that have a page in this booklet. */
  printed: ReadonlySet<ElementId>;
  /** Zeros, as many as a page number may need. */
  pageDigits: string;
}

/** The room for a frame's number or a symbol, left of the text. */
export const HANG = 15;

export function narrowed(column: Column, by: number): Column {
  return { ...column, width: column.width - by };
}

export function body(column: Column, words: Words): Strip[] {
  return paragraph(column.fonts, words, column.type.body, column.width);
}

export function bold(text: string): Run {
  return { text, face: 'bold' };
}

/** Keeps `6 (18)` and `2 hours` on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

/** With a full stop, unless it has an ending of its own. */
export function fullStop(words: string): string {
  return /[.!?…。！？][”’"')]?$/.test(words.trimEnd().slice(-2)) ? ' ' : '. ';
}

/** A line that starts with a bold word. With nothing to say, it is left out. */
export function labelled(column: Column, label: string, ...words: Words): Strip[] {
  return words.some(Boolean) ? body(column, [bold(`${label} `), ...words]) : [];
}

const TICK_BOX_STEP = 10;

/** A row of boxes, which no line break parts. */
export function tickBoxes({ inks }: Column, count: number): Run[] {
  const items = Array.from({ length: count }, (_, index) =>
    rectangle(
      { x: 0.5 + index * TICK_BOX_STEP, y: -6.8, width: 7, height: 7 },
      { stroke: inks.text, weight: 0.6 },
      1,
    ),
  );
  return count ? [{ text: '\ufffc', picture: { width: count * TICK_BOX_STEP, items } }] : [];
}

/** Strips with a symbol hanging at their left. */
export function marked(
  column: Column,
  symbol: SymbolName | undefined,
  set: (inner: Column) => Strip[],
): Strip[] {
  const beside = symbol ? [symbolAt(symbol, { x: 5, y: 6.2 }, 9.5, column.inks.accent)] : [];
  const strips = indented(set(narrowed(column, HANG)), HANG, beside);
  return strips.map((strip, index) => (index ? strip : stacked([space(2.5), strip])));
}

export function sectionHeading(column: Column, title: string): Strip[] {
  const { fonts, type, inks, width } = column;
  return [
    ...paragraph(fonts, [title], type.section, width),
    { ...space(3), items: [rule(0, 0, width, inks.accent, 0.6)] },
  ];
}

const LONGEST_MENTION = 60;

/** A name as other entries give it. Its own entry has it in full. */
export function mention(map: AtlasMap, id: ElementId): string {
  const letters = [...nameOf(map, id).slice(0, 4 * LONGEST_MENTION)];
  return letters.length > LONGEST_MENTION
    ? `${letters
        .slice(0, LONGEST_MENTION - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('');
}

/** Stands in for a page number until the pages are known. */
export function pageWordsOf({ pageDigits }: Column): string {
  return `p.\u00a0${pageDigits}`;
}

function pageReference(column: Column, id: ElementId): Run[] {
  return column.printed.has(id) ? [{ text: `, ${pageWordsOf(column)}`, pageOf: id, to: id }] : [];
}

/** Where a place is spoken of from. */
export type Here = { node?: ElementId | undefined } | undefined;

/** `3 Toll House`, and for a frame outside the node `from`, its node and page too. */
export function placeWords(column: Column, id: ElementId, from?: Here): Run[] {
  const { map } = column;
  const frame = isIdOf('frames', id) ? map.frames[id] : undefined;
  const name = {
    ...bold(frame ? `${frame.number}\u00a0${mention(map, id)}` : mention(map, id)),
    to: id,
  };
  if (frame && from && frame.node === from.node) return [name];
  return [
    name,
    { text: frame?.node ? ` in ${mention(map, frame.node)}` : '' },
    ...pageReference(column, id),
  ];
}

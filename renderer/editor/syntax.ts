import type { EditorState, Line } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Tree } from '@lezer/common';
import { parser as commonMark, Strikethrough, Table, type InlineParser } from '@lezer/markdown';
import { LINK_PATTERN } from '../../shared/text/link-marks';
import { isLine } from '../../shared/views/manuscript';
import { partsBetween, type Placed } from './parts';

const WIKI_LINK = new RegExp(LINK_PATTERN, 'y');

const wikiLink: InlineParser = {
  name: 'WikiLink',
  before: 'Link',
  parse(context, _next, position) {
    WIKI_LINK.lastIndex = position - context.offset;
    const found = WIKI_LINK.exec(context.text);
    if (!found?.[1]?.trim()) return -1;
    return context.addElement(context.elt('WikiLink', position, position + found[0].length));
  },
};

/** The same Markdown as shared/text/markdown reads, but with the place of every mark. */
const parser = commonMark.configure([
  Table,
  Strikethrough,
  {
    defineNodes: ['WikiLink'],
    parseInline: [wikiLink],
    remove: ['IndentedCode', 'HTMLBlock', 'HTMLTag', 'LinkReference'],
  },
]);

/** Whole lines of one part, parsed. The tree counts from `from`. */
export interface Parsed {
  placed: Placed;
  from: number;
  text: string;
  tree: Tree;
}

/** How many lines out of sight may bear on those in sight. */
const REACH = 300;

/** Widens some lines to take in the table, list item or code that they start or end in. */
function widened({ doc }: EditorState, placed: Placed, from: number, to: number): [Line, Line] {
  const [top, bottom] = [doc.lineAt(placed.from).number, doc.lineAt(placed.to).number];
  let [first, last] = [doc.lineAt(from), doc.lineAt(to)];
  const [highest, lowest] = [
    Math.max(top, first.number - REACH),
    Math.min(bottom, last.number + REACH),
  ];
  while (first.number > highest && /^\s|\|/.test(first.text)) first = doc.line(first.number - 1);
  while (last.number < lowest && last.text.includes('|')) last = doc.line(last.number + 1);

  let fence: number | undefined;
  let number = highest;
  for (const text of doc.iterLines(highest, first.number)) {
    if (text.startsWith('```')) fence = fence ? undefined : number;
    number++;
  }
  return [fence ? doc.line(fence) : first, last];
}

export function parseAround(
  state: EditorState,
  placed: Placed,
  from: number,
  to: number,
  known?: ReadonlyMap<string, Tree>,
): Parsed {
  const [first, last] = widened(
    state,
    placed,
    Math.max(from, placed.from),
    Math.min(to, placed.to),
  );
  const text = state.sliceDoc(first.from, last.to);
  return { placed, from: first.from, text, tree: known?.get(text) ?? parser.parse(text) };
}

/** Only what is in sight is parsed, so a key costs the same however long the adventure is. */
export function parseInSight(
  { state, viewport }: EditorView,
  earlier: readonly Parsed[],
): Parsed[] {
  const known = new Map(earlier.map(({ text, tree }) => [text, tree]));
  return partsBetween(state, viewport.from, viewport.to)
    .filter(({ part, from, to }) => !isLine(part) && to > from)
    .map((placed) => parseAround(state, placed, viewport.from, viewport.to, known));
}

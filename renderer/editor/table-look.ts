import { Decoration } from '@codemirror/view';
import type { Pen } from './pen';
import RollerInText from './RollerInText.svelte';
import { dieOf, tableBetween, type Row, type TypedTable } from './table-rows';
import { Embedded } from './widgets';

const CELL = Decoration.mark({ class: 'md-cell' });
/** In letters. A column of no more than this is as wide as it needs, and the others share the rest. */
const NARROW = 12;

function columnsOf({ head, body }: TypedTable): string {
  const longest = head.cells.map((_, column) =>
    [head, ...body].reduce((most, { cells }) => Math.max(most, cells[column]?.text.length ?? 0), 2),
  );
  const isShared = (length: number, column: number): boolean =>
    length > NARROW || (column === longest.length - 1 && Math.max(...longest) <= NARROW);
  return longest
    .map(
      (length, column) =>
        `minmax(0, ${isShared(length, column) ? `${Math.min(3, Math.ceil(length / 40))}fr` : `${length + 4}ch`})`,
    )
    .join(' ');
}

/** Each cell takes the bar before it, so that the row stays plain text that is typed in as any other. */
function drawRow(pen: Pen, { line, cells }: Row, count: number): void {
  const starts = cells.slice(0, count).map((cell, at) => (at === 0 ? line.from : cell.from - 1));
  starts.forEach((start, at) => {
    const end = starts[at + 1] ?? line.to;
    if (start < end) pen.outer.push(CELL.range(start, end));
  });
  const bars = new Set(cells.flatMap(({ from, to }) => [from - 1, to]));
  for (const at of bars) if (at >= line.from && at < line.to) pen.style(at, at + 1, 'md-bar');
}

export function drawTable(pen: Pen, from: number, to: number): void {
  const table = tableBetween(pen.state, from, to);
  if (!table) return;
  const { head, rule, body } = table;
  const style = `--columns: ${columnsOf(table)}`;
  for (const row of [head, ...body]) {
    const { line } = row;
    const looks = [
      'md-row',
      row === head && 'md-head',
      pen.isAtCursor(line.from, line.to) && 'md-typed',
    ];
    pen.styleLines(line.from, line.from, looks.filter(Boolean).join(' '), { style });
    drawRow(pen, row, head.cells.length);
  }
  const isOnRule = pen.isAtCursor(rule.line.from, rule.line.to);
  pen.styleLines(rule.line.from, rule.line.from, isOnRule ? 'md-markup' : 'md-dashes');
  pen.markUnusualHeight(rule.line.from);
  const [die, last] = [dieOf(table), body.at(-1)];
  if (die && last) pen.add(last.line.to, new Embedded(RollerInText, die, 'md-roller'));
}

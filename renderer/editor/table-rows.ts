import type { EditorState, Line } from '@codemirror/state';
import { readDieTable, type DieTable } from '../../shared/dice/die-table';
import { mask } from '../../shared/text/escapes';
import { partAt } from './parts';
import { parseAround } from './syntax';

/** What stands between two bars. */
export interface Cell {
  from: number;
  to: number;
  text: string;
}

export interface Row {
  line: Line;
  cells: Cell[];
}

/** A Markdown table as it is typed. `rule` is the line of dashes. */
export interface TypedTable {
  head: Row;
  rule: Row;
  body: Row[];
}

function rowOf(line: Line): Row {
  const pieces = [...mask(line.text).matchAll(/(?<=^|\|)[^|]*/g)].map(
    ({ index, 0: { length } }) => ({
      from: line.from + index,
      to: line.from + index + length,
      text: line.text.slice(index, index + length).trim(),
    }),
  );
  // The bars at the two ends may be left out.
  const isOutside = (cell: Cell, at: number): boolean =>
    (at === 0 || at === pieces.length - 1) && /^>*$/.test(cell.text);
  return { line, cells: pieces.filter((cell, at) => !isOutside(cell, at)) };
}

export function tableBetween(
  { doc }: EditorState,
  from: number,
  to: number,
): TypedTable | undefined {
  const first = doc.lineAt(from).number;
  const length = doc.lineAt(to).number - first + 1;
  const [head, rule, ...body] = Array.from({ length }, (_, at) => rowOf(doc.line(first + at)));
  return head && rule && { head, rule, body };
}

export function tableAt(
  state: EditorState,
  head = state.selection.main.head,
): TypedTable | undefined {
  const { tree, from } = parseAround(state, partAt(state, head), head, head);
  const table = tree.topNode
    .getChildren('Table')
    .find((each) => from + each.from <= head && state.doc.lineAt(from + each.to).to >= head);
  return table && tableBetween(state, from + table.from, from + table.to);
}

export function dieOf({ head, body }: TypedTable): DieTable | undefined {
  const firstOf = ({ cells }: Row): string => cells[0]?.text.replace(/[*_`\\]/g, '') ?? '';
  return readDieTable(firstOf(head), body.map(firstOf));
}

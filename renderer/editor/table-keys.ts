import { EditorState } from '@codemirror/state';
import { EditorView, type Command } from '@codemirror/view';
import { dieOf, tableAt, type Cell, type Row, type TypedTable } from './table-rows';

function enter(view: EditorView, { from, to, text }: Cell): true {
  const start = text ? from + view.state.sliceDoc(from, to).indexOf(text) : Math.min(from + 1, to);
  view.dispatch({ selection: { anchor: start, head: start + text.length }, scrollIntoView: true });
  return true;
}

/** On a table that rolls, a new row has the next number, while the die has one. */
function addRow(view: EditorView, table: TypedTable, after: Row): true {
  const die = dieOf(table);
  const next = (die?.ranges[table.body.indexOf(after)]?.to ?? Infinity) + 1;
  const first =
    die && next <= die.formula.count * die.formula.sides + die.formula.bonus ? `| ${next} ` : '';
  const { to } = (after === table.head ? table.rule : after).line;
  const insert = `\n${first}${'|  '.repeat(table.head.cells.length - Number(first !== ''))}|`;
  view.dispatch({
    changes: { from: to, insert },
    selection: { anchor: to + Math.min(first.length + 3, insert.length) },
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
}

/** A click or the End key would leave the cursor past the last bar, where what is typed is in no cell. */
export const stayInCells = EditorState.transactionFilter.of((transaction) => {
  const { startState, selection, docChanged } = transaction;
  if (docChanged || !selection?.main.empty || !transaction.isUserEvent('select'))
    return transaction;
  const { head } = selection.main;
  const line = startState.doc.lineAt(head);
  const tail = head === line.to ? / ?\|\s*$/.exec(line.text) : null;
  const isStep = Math.abs(head - startState.selection.main.head) === 1;
  if (!tail || isStep || !tableAt(startState, head)) return transaction;
  return [transaction, { selection: { anchor: line.from + tail.index } }];
});

/** A bar starts a row afresh that Enter made, for those who type tables out. In a link it is escaped. */
export const barsByHand = EditorView.inputHandler.of((view, from, to, typed) => {
  const table = typed === '|' ? tableAt(view.state, from) : undefined;
  const line = view.state.doc.lineAt(from);
  if (!table) return false;
  const isFresh = /^(\| \d+ )?(\| {2})+\|$/.test(line.text) && line.number > table.rule.line.number;
  const isInLink = /\[\[[^\]]*[^\]\\]$/.test(line.text.slice(0, from - line.from));
  if (!isFresh && !isInLink) return false;
  const changes = isFresh
    ? { from: line.from, to: line.to, insert: '|' }
    : { from, to, insert: '\\|' };
  view.dispatch({
    changes,
    selection: { anchor: changes.from + changes.insert.length },
    userEvent: 'input.type',
  });
  return true;
});

export function moveByCell(step: 1 | -1): Command {
  return (view) => {
    const table = tableAt(view.state);
    if (!table) return false;
    const cells = [table.head, ...table.body].flatMap((row) => row.cells);
    const at = cells.findLastIndex(({ from }) => from <= view.state.selection.main.head);
    const next = cells[at + step];
    return next
      ? enter(view, next)
      : step > 0 && addRow(view, table, table.body.at(-1) ?? table.head);
  };
}

/** Goes on to a row that is waiting to be filled, or makes one. From an empty last row it leaves the table. */
export const enterInTable: Command = (view) => {
  const { head } = view.state.selection.main;
  const table = tableAt(view.state);
  const rows = table ? [table.head, ...table.body] : [];
  const at = rows.findIndex(({ line }) => line.from < head && head <= line.to);
  const [row, next] = [rows[at], rows[at + 1]];
  if (!table || !row) return false;

  const toFill = ({ cells }: Row): Cell[] => cells.slice(dieOf(table) && cells[0]?.text ? 1 : 0);
  const isEmpty = (each: Row): boolean => toFill(each).every(({ text }) => text === '');
  const [waiting] = next && isEmpty(next) ? toFill(next) : [];
  if (waiting) return enter(view, waiting);
  if (next || row === table.head || !isEmpty(row)) return addRow(view, table, row);
  const { from, to } = row.line;
  view.dispatch({
    changes: { from, to, insert: '\n' },
    selection: { anchor: from + 1 },
    scrollIntoView: true,
    userEvent: 'input',
  });
  return true;
};

export function addColumn(view: EditorView): void {
  const table = tableAt(view.state);
  if (!table) return;
  const changes = [table.head, table.rule, ...table.body].map((row) => {
    const close = row.cells.at(-1)?.to === row.line.to ? ' |' : '';
    return { from: row.line.to, insert: `${close} ${row === table.rule ? '---' : ''} |` };
  });
  const anchor = table.head.line.to + (changes[0]?.insert.length ?? 0) - 2;
  view.dispatch({ changes, selection: { anchor }, userEvent: 'input' });
}

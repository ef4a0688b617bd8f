import { EditorState, Transaction, type ChangeSpec, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ElementId } from '../../shared/model/ids';
import { followLink, spellLink } from '../../shared/model/link-targets';
import { findElement } from '../../shared/model/map';
import type { OwnerId } from '../../shared/model/texts';
import { readingsOf, replaceLinks, linksIn } from '../../shared/text/link-marks';
import { session } from '../session/session.svelte';
import { partAt } from './parts';
import { tableAt } from './table-rows';

/** What was last copied from any editor, and where each of its links led. */
let copied: { text: string; loads: number; targets: (ElementId | undefined)[] } | undefined;

function noteCopy(text: string, state: EditorState): string {
  const { from } = state.selection.main;
  const targets = linksIn(text).map((link) => {
    const { owner } = partAt(state, Math.min(from + link.from, state.doc.length)).part;
    return followLink(session.map, link.inner, owner).id;
  });
  copied = { text, loads: session.loads, targets };
  return text;
}

/** In another node the same name may mean another thing. */
function withLinksKept(text: string, owner: OwnerId): string {
  const { map, loads } = session;
  if (copied?.text !== text || copied.loads !== loads) return text;
  const targets = [...copied.targets];
  return replaceLinks(text, (inner) => {
    const id = targets.shift();
    const holds = !id || !findElement(map, id) || followLink(map, inner, owner).id === id;
    return `[[${holds ? inner : spellLink(map, id, owner, readingsOf(inner)[0].rest)}]]`;
  });
}

/** Words that go into a cell must not end it, or its row. Rows of a table are left as they are. */
function fitForCell(text: string): string {
  return text.trimStart().startsWith('|')
    ? text
    : text.replace(/\s*\n\s*/g, ' ').replace(/(?<!\\)\|/g, '\\|');
}

const fitWhatIsPasted = EditorState.transactionFilter.of((transaction) => {
  const { startState: state } = transaction;
  if (!['input.paste', 'input.drop', 'move.drop'].some((event) => transaction.isUserEvent(event)))
    return transaction;
  const changes: ChangeSpec[] = [];
  let [end, isChanged] = [0, false];
  transaction.changes.iterChanges((from, to, _from, _to, inserted) => {
    const pasted = inserted.toString();
    const linked = withLinksKept(pasted, partAt(state, from).part.owner);
    const isInCell = from < state.doc.lineAt(from).to && tableAt(state, from);
    const insert = isInCell ? fitForCell(linked) : linked;
    changes.push({ from, to, insert });
    if (insert) end = to;
    isChanged ||= insert !== pasted;
  });
  if (!isChanged) return transaction;
  const anchor = state.changes(changes).mapPos(end, 1);
  return {
    changes,
    selection: { anchor },
    userEvent: transaction.annotation(Transaction.userEvent),
  };
});

export const pasting: Extension = [
  EditorView.clipboardOutputFilter.of(noteCopy),
  EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
  fitWhatIsPasted,
];

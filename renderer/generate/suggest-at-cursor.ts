import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import Dices from '@lucide/svelte/icons/dices';
import { canSuggest } from '../../shared/generate/suggest';
import { moreInsertions } from '../editor/insertions';
import { partAt } from '../editor/parts';
import { session } from '../session/session.svelte';
import { offerSuggestions } from './suggesting';

/** A slash that is being typed to ask for this does not fill the part. */
function isOpenToRolls({ state }: EditorView): boolean {
  const { part, from, to } = partAt(state);
  return (
    /^(\/[\w ]*)?$/.test(state.sliceDoc(from, to)) && canSuggest(session.map, part.owner, part.path)
  );
}

function suggest(view: EditorView): boolean {
  if (!isOpenToRolls(view)) return false;
  const { part, from } = partAt(view.state);
  const { left = 0, bottom = 0 } = view.coordsAtPos(from) ?? {};
  offerSuggestions(part.owner, part.path, { x: left, y: bottom + 4 }, (insert) => {
    const { from, to } = partAt(view.state);
    const selection = { anchor: from + insert.length };
    view.dispatch({ changes: { from, to, insert }, selection, userEvent: 'input.paste' });
  });
  return true;
}

/** Suggestions for an empty part of the writing view. */
export const suggestAtCursor: Extension = [
  Prec.high(keymap.of([{ key: 'Alt-ArrowDown', run: suggest }])),
  moreInsertions.of((view) =>
    isOpenToRolls(view)
      ? [{ label: 'Suggest…', icon: Dices, group: 'texts', run: () => suggest(view) }]
      : [],
  ),
];

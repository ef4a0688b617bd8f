import {
  startCompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Facet } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import Columns from '@lucide/svelte/icons/between-vertical-start';
import Dices from '@lucide/svelte/icons/dices';
import Heading from '@lucide/svelte/icons/heading';
import Image from '@lucide/svelte/icons/image';
import Link from '@lucide/svelte/icons/link';
import List from '@lucide/svelte/icons/list';
import ListOrdered from '@lucide/svelte/icons/list-ordered';
import Table from '@lucide/svelte/icons/table';
import Quote from '@lucide/svelte/icons/text-quote';
import { isLine } from '../../shared/views/manuscript';
import { session } from '../session/session.svelte';
import type { MenuItem } from '../ui/types';
import { insertBlock, toggleLines } from './formatting';
import { partAt } from './parts';
import { pickPictures } from './pictures';
import { addColumn } from './table-keys';
import { tableAt } from './table-rows';

// What can be put in at the cursor, from a menu or by typing a slash.

/** What a view adds to those of every editor. Each is in a group, and is put outside the text. */
export const moreInsertions = Facet.define<(view: EditorView) => MenuItem[]>();

const PLAIN_TABLE = '|  |  |\n| --- | --- |\n|  |  |';
const DIE_HEAD = '| d6 | Result |\n| --- | --- |\n';
const DIE_TABLE = DIE_HEAD + [1, 2, 3, 4, 5, 6].map((face) => `| ${face} |  |`).join('\n');

/** Words that are selected become the link's own. */
function startLink(view: EditorView): void {
  const { from, to, empty } = view.state.selection.main;
  const insert = empty
    ? '[['
    : `[[${tableAt(view.state) ? '\\|' : '|'}${view.state.sliceDoc(from, to)}]]`;
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + 2 },
    userEvent: 'input',
  });
  startCompletion(view);
}

function inText(view: EditorView): MenuItem[] {
  const { kind } = partAt(view.state).part;
  const link = { label: 'Link', icon: Link, shortcut: '[[', run: () => startLink(view) };
  if (kind === 'entries') return [link];
  if (tableAt(view.state))
    return [link, { label: 'Table column', icon: Columns, run: () => addColumn(view) }];
  return [
    link,
    { label: 'Picture…', icon: Image, run: () => pickPictures(view) },
    { label: 'Heading', icon: Heading, shortcut: '###', run: () => toggleLines(view, '### ') },
    { label: 'List', icon: List, shortcut: '-', run: () => toggleLines(view, '- ') },
    {
      label: 'Numbered list',
      icon: ListOrdered,
      shortcut: '1.',
      run: () => toggleLines(view, '1. '),
    },
    { label: 'Quotation', icon: Quote, shortcut: '>', run: () => toggleLines(view, '> ') },
    { label: 'Table', icon: Table, run: () => insertBlock(view, PLAIN_TABLE, { cursor: 2 }) },
    {
      label: 'Table to roll on',
      icon: Dices,
      run: () => insertBlock(view, DIE_TABLE, { cursor: DIE_HEAD.length + 6 }),
    },
  ];
}

export function insertionsFor(view: EditorView): MenuItem[] {
  return [
    ...(isLine(partAt(view.state).part) ? [] : inText(view)),
    ...view.state.facet(moreInsertions).flatMap((more) => more(view)),
  ];
}

export function completeSlash(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/^\/[\w ]*/);
  const { view, state } = context;
  if (
    !typed ||
    !view ||
    typed.from !== state.doc.lineAt(typed.from).from ||
    isLine(partAt(state).part)
  )
    return null;
  const options = insertionsFor(view).map(({ label, shortcut, group, run }, at) => ({
    label,
    detail: shortcut,
    sortText: String(at).padStart(2, '0'),
    apply(_view: EditorView, _completion: unknown, from: number, to: number): void {
      const placed = partAt(view.state);
      // What goes elsewhere leaves no empty lines here.
      const isLast = group !== undefined && to === placed.to;
      const start = isLast
        ? placed.from + view.state.sliceDoc(placed.from, from - 1).trimEnd().length
        : from - 1;
      view.dispatch({ changes: { from: start, to }, userEvent: 'input.type' });
      session.settle();
      run();
    },
  }));
  return { from: typed.from + 1, options, validFor: /^[\w ]*$/ };
}

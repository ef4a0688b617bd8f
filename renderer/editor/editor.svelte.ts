import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { insertNewline, standardKeymap } from '@codemirror/commands';
import {
  deleteMarkupBackward,
  insertNewlineContinueMarkupCommand,
} from '@codemirror/lang-markdown';
import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, tooltips, type KeyBinding, type ViewUpdate } from '@codemirror/view';
import { untrack } from 'svelte';
import type { Part } from '../../shared/views/manuscript';
import { session } from '../session/session.svelte';
import './editor.css';
import {
  indentItem,
  leaveLine,
  leaveList,
  moveByPart,
  nearCursor,
  selectPart,
  toggleEmphasis,
} from './formatting';
import { completeSlash } from './insertions';
import { completeLink, followLinkAtCursor } from './links';
import { livePreview } from './live-preview';
import { crossesParts, documentOf, holding, showsNewMap, typedIn } from './parts';
import { pasting } from './pasting';
import { picturesByPasteOrDrop } from './pictures';
import { rolledRows } from './rolled-rows';
import { showParts } from './show-parts';
import { mendSpelling, spelling } from './spelling';
import { checksSpelling, ownWords } from './spelling-choices';
import { barsByHand, enterInTable, moveByCell, stayInCells } from './table-keys';

/** Of those for one key, the first that applies is used. There is no undo here: it is the map's. */
const KEYS: readonly KeyBinding[] = [
  { key: 'Mod-b', run: toggleEmphasis('StrongEmphasis') },
  { key: 'Mod-i', run: toggleEmphasis('Emphasis') },
  { key: 'Mod-a', run: selectPart },
  { key: 'Mod-.', run: (view) => mendSpelling(view) },
  { key: 'Alt-Enter', run: followLinkAtCursor },
  { key: 'Enter', run: leaveLine, shift: leaveLine },
  { key: 'Enter', run: enterInTable },
  { key: 'Enter', run: leaveList },
  { key: 'Enter', run: nearCursor(insertNewlineContinueMarkupCommand({ nonTightLists: false })) },
  { key: 'Enter', run: insertNewline, shift: insertNewline },
  { key: 'Backspace', run: nearCursor(deleteMarkupBackward) },
  { key: 'Tab', run: acceptCompletion },
  ...[moveByCell, indentItem, moveByPart].map((move) => ({
    key: 'Tab',
    run: move(1),
    shift: move(-1),
  })),
  ...standardKeymap,
];

export interface EditorOptions {
  parent: HTMLElement;
  /** What the map says now. Reactive. */
  parts(): readonly Part[];
  /** Puts what was typed in the map, or gives false to turn it down. */
  write(typed: Part[]): boolean;
  extensions: Extension;
}

/** Whether a change carries on the undo step of the typing before it. */
function isPlainTyping({ transactions }: ViewUpdate): boolean {
  return transactions.every((each) =>
    ['input.type', 'input.complete', 'delete.backward', 'delete.forward'].some((event) =>
      each.isUserEvent(event),
    ),
  );
}

/** An editor that follows the map, for as long as the effect that makes it lasts. */
export function createEditor({ parent, parts, write, extensions }: EditorOptions): EditorView {
  const typed = new Set<string>();

  function onUpdate(update: ViewUpdate): void {
    if (update.transactions.some(({ effects }) => effects.some((each) => each.is(crossesParts))))
      session.notify(
        'Change one text at a time. A whole frame or chapter is moved or deleted in the outline.',
        { topic: 'parts' },
      );
    const changed = typedIn(update);
    const isOwnStep =
      !showsNewMap(update) && (update.docChanged ? !isPlainTyping(update) : update.selectionSet);
    if (isOwnStep) session.closeStep();
    if (changed.length === 0) return;
    for (const { key } of changed) typed.add(key);
    if (!write(changed)) queueMicrotask(() => follow(parts()));
    if (isOwnStep) session.closeStep();
  }

  const first = untrack(parts);
  const view = untrack(
    () =>
      new EditorView({
        parent,
        doc: documentOf(first),
        extensions: [
          holding(first),
          extensions,
          autocompletion({
            override: [completeLink, completeSlash],
            icons: false,
            activateOnTypingDelay: 0,
            interactionDelay: 0,
            updateSyncTime: 0,
          }),
          keymap.of(KEYS),
          livePreview,
          rolledRows,
          stayInCells,
          barsByHand,
          pasting,
          spelling,
          picturesByPasteOrDrop,
          indentUnit.of('    '),
          tooltips({ parent: document.body }),
          EditorView.lineWrapping,
          EditorView.updateListener.of(onUpdate),
        ],
      }),
  );

  /** After an undo, the cursor goes to what it changed. What merely follows from typing moves nothing. */
  function follow(now: readonly Part[]): void {
    const { spec, rewritten } = showParts(view.state, now, typed);
    const isTypingElsewhere = !view.hasFocus && document.activeElement?.matches(':read-write');
    const undone = rewritten.filter(({ part }) => typed.size === 0 || typed.has(part.key));
    const shown = undone.find(({ part }) => part.kind === 'name') ?? undone[0];
    typed.clear();
    view.dispatch({
      ...spec,
      ...(shown &&
        !isTypingElsewhere && {
          selection: { anchor: shown.end },
          scrollIntoView: view.hasFocus || session.writing,
        }),
    });
  }

  $effect(() => {
    void [session.map, checksSpelling.value, ownWords.value];
    // Or typing that is still held would be taken out of the document.
    untrack(() => session.settle());
    const now = parts();
    untrack(() => follow(now));
  });
  $effect(() => () => {
    view.destroy();
    queueMicrotask(() => session.settle());
  });
  return view;
}

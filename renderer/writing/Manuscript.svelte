<!-- The whole adventure as one document. -->
<script lang="ts">
  import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
  import { sumBy } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import type { OwnerId } from '../../shared/model/texts';
  import { nodesAt } from '../../shared/model/whereabouts';
  import { isInManuscript, keyOfPart, manuscriptOf, wordsIn } from '../../shared/views/manuscript';
  import { stage } from '../canvas/stage.svelte';
  import { createEditor } from '../editor/editor.svelte';
  import { moreInsertions } from '../editor/insertions';
  import { followLinkAtCursor } from '../editor/links';
  import { partAt, placedAt } from '../editor/parts';
  import { suggestAtCursor } from '../generate/suggest-at-cursor';
  import { session } from '../session/session.svelte';
  import { additionsTo } from './additions';
  import {
    enterPage,
    goToHeading,
    goToPart,
    goToStretch,
    leavePage,
    MARGIN_PX,
    ownerInSight,
  } from './going';
  import './manuscript.css';
  import { partLooks } from './part-looks';
  import { removeEmptyPassage } from './passages';
  import { writeParts } from './write-parts';
  import WritingBar from './WritingBar.svelte';

  let view: EditorView | undefined = $state.raw();
  /** The key of the part with the cursor, which stays while it is empty. */
  let current = $state('');
  let isByMouse = false;
  let read: OwnerId = $derived(session.selection[0]);
  const node = $derived(read && nodesAt(session.map, [read])[0]);
  const parts = $derived(manuscriptOf(session.map, current));
  const words = $derived(sumBy(parts, wordsIn));

  /** Once the document has caught up with the map. */
  function soon(act: (view: EditorView) => void): void {
    void tick().then(() => view && act(view));
  }

  function open(key: string): void {
    current = key;
    soon((view) => goToPart(view, key));
  }

  /** A creature or item may be only a name so far. */
  function openNotes({ state }: EditorView): boolean {
    const { part, index } = partAt(state);
    const isBare = part.kind === 'name' && placedAt(state, index + 1)?.part.owner !== part.owner;
    if (isBare) open(keyOfPart(part.owner, ['notes']));
    return isBare;
  }

  function selectAtCursor({ state, startState, focusChanged, view }: ViewUpdate): void {
    const { key, owner } = partAt(state).part;
    if (!view.hasFocus || (key === partAt(startState).part.key && !focusChanged)) return;
    current = key;
    session.select(owner ? [owner] : []);
  }

  function edit(parent: HTMLElement): () => void {
    view = createEditor({
      parent,
      parts: () => parts,
      write: writeParts,
      extensions: [
        partLooks,
        keymap.of([
          { key: 'Backspace', run: removeEmptyPassage },
          { key: 'Enter', run: openNotes },
          // Elsewhere this selects the name in the inspector, where the next word would replace it.
          { key: 'Mod-Enter', run: followLinkAtCursor, preventDefault: true },
        ]),
        suggestAtCursor,
        moreInsertions.of(({ state }) => additionsTo(partAt(state).part.owner, open)),
        EditorView.updateListener.of(selectAtCursor),
        EditorView.cursorScrollMargin.of({ x: 5, y: MARGIN_PX }),
        EditorView.contentAttributes.of({ 'aria-label': 'Adventure' }),
      ],
    });
    const [own, loads] = untrack(() => [view, session.loads] as const);
    soon(enterPage);
    return () => own && leavePage(own, loads);
  }

  /** The keyboard comes along, unless it is what is being used there. */
  function goTo(view: EditorView, id: OwnerId): void {
    goToHeading(view, id);
    if (isByMouse && document.activeElement?.closest('[role=tree]')) view.focus();
  }

  function onkeydowncapture(): void {
    isByMouse = false;
    if (document.activeElement === document.body) view?.focus();
  }

  /** For each new value, but not the one that there is already. */
  function whenever<T>(get: () => T, act: (view: EditorView, value: T) => void): void {
    let known = untrack(get);
    $effect(() => {
      const value = get();
      if (value !== known) soon((view) => act(view, value));
      known = value;
    });
  }

  whenever(
    () => session.selection,
    (view, [id, other]) => {
      if (id && !other && partAt(view.state).part.owner !== id && !stage.renaming)
        goToHeading(view, id);
    },
  );
  whenever(
    () => session.revealed,
    (view, [id]) => goTo(view, id),
  );
  whenever(
    () => session.revealedText,
    (view, stretch) => stretch && goToStretch(view, stretch),
  );
  whenever(
    () => stage.renaming,
    (view, id) => {
      if (!id || !isInManuscript(id)) return;
      stage.renaming = undefined;
      goToPart(view, keyOfPart(id, ['name']));
    },
  );

  // The map beside the page shows the node that is being read, or else all of them.
  $effect(() => {
    void session.revealed;
    const shown = node ? [node] : undefined;
    const asked = requestAnimationFrame(() => stage.camera?.fit(shown));
    return () => cancelAnimationFrame(asked);
  });
</script>

<svelte:window {onkeydowncapture} onpointerdowncapture={() => (isByMouse = true)} />

{#if view}<WritingBar {view} {words} />{/if}
<div
  class="manuscript"
  {@attach edit}
  onscrollendcapture={() => view && (read = ownerInSight(view))}
></div>

<!-- The whole adventure as one document. -->
<script lang="ts">
  import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
  import { isEqual, sumBy } from 'es-toolkit';
  import { tick, untrack } from 'svelte';
  import type { ElementId } from '../../shared/model/ids';
  import { placesOf } from '../../shared/model/whereabouts';
  import { isInManuscript, keyOfPart, manuscriptOf, wordsIn } from '../../shared/views/manuscript';
  import { stage } from '../canvas/stage.svelte';
  import { createEditor } from '../editor/editor.svelte';
  import { moreInsertions } from '../editor/insertions';
  import { findPart, partAt, type Placed } from '../editor/parts';
  import { session, type Stretch } from '../session/session.svelte';
  import { additionsTo } from './additions';
  import './manuscript.css';
  import { partLooks } from './part-looks';
  import { removeEmptyPassage } from './passages';
  import { writeParts } from './write-parts';
  import WritingBar from './WritingBar.svelte';

  /** How much of the page stays in sight above a heading that is gone to, and below the cursor. */
  const MARGIN_PX = 56;

  let view: EditorView | undefined = $state.raw();
  /** The part with the cursor stays while it is empty. */
  let current = $state('');
  const parts = $derived(manuscriptOf(session.map, current));
  const words = $derived(sumBy(parts, wordsIn));

  function onUpdate({ state, selectionSet, focusChanged, view }: ViewUpdate): void {
    if (!view.hasFocus || !(selectionSet || focusChanged)) return;
    const { key, owner } = partAt(state).part;
    // The editor may be updating within an effect, which must not come to depend on these.
    untrack(() => {
      current = key;
      session.select(owner ? [owner] : []);
    });
  }

  function edit(parent: HTMLElement): void {
    view = createEditor({
      parent,
      parts: () => parts,
      write: writeParts,
      extensions: [
        partLooks,
        keymap.of([{ key: 'Backspace', run: removeEmptyPassage }]),
        moreInsertions.of(({ state }) => additionsTo(partAt(state).part.owner, open)),
        EditorView.updateListener.of(onUpdate),
        EditorView.cursorScrollMargin.of({ x: 5, y: MARGIN_PX }),
        EditorView.contentAttributes.of({ 'aria-label': 'Adventure' }),
      ],
    });
  }

  /** Goes to the end of a part. In a list of entries, that is a new one. */
  async function open(key: string): Promise<void> {
    current = key;
    await tick();
    const placed = view && findPart(view.state, (part) => part.key === key);
    if (!view || !placed) return;
    const { from, to, part } = placed;
    const insert = part.kind === 'entries' && view.state.doc.lineAt(to).length > 0 ? '\n' : '';
    const selection =
      part.kind === 'name' ? { anchor: from, head: to } : { anchor: to + insert.length };
    view.dispatch({ changes: { from: to, insert }, selection, scrollIntoView: true });
    view.focus();
  }

  function headingOf(id: ElementId | undefined): Placed | undefined {
    const owner = !id || isInManuscript(id) ? id : placesOf(session.map, id)[0];
    return view && findPart(view.state, (part) => part.owner === owner);
  }

  function show(id: ElementId | undefined): void {
    const heading = headingOf(id);
    if (!view || !heading) return;
    const body = findPart(
      view.state,
      ({ owner, kind }) => owner === heading.part.owner && kind !== 'name',
    );
    view.dispatch({
      selection: { anchor: body?.from ?? heading.to },
      effects: EditorView.scrollIntoView(heading.from, { y: 'start', yMargin: MARGIN_PX }),
    });
  }

  function showText({ owner, path, from, to }: Stretch): void {
    const placed = view && findPart(view.state, ({ key }) => key === keyOfPart(owner, path));
    if (!view || !placed) return;
    const [anchor, head] = [
      Math.min(placed.from + from, placed.to),
      Math.min(placed.from + to, placed.to),
    ];
    view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    view.focus();
  }

  /** Runs after the document has caught up with the map, for each new value. */
  function whenever<T>(read: () => T, act: (value: T) => void): void {
    let known = untrack(read);
    $effect(() => {
      const value = read();
      if (value !== known) void tick().then(() => act(value));
      known = value;
    });
  }

  whenever(
    () => session.selection,
    ([id, other]) => {
      const isThere = view && isEqual(partAt(view.state).part.owner, id);
      if (id && !other && !isThere && !stage.renaming) show(id);
    },
  );
  whenever(
    () => session.revealed,
    ([id]) => show(id),
  );
  whenever(
    () => session.revealedText,
    (stretch) => stretch && showText(stretch),
  );
  whenever(
    () => stage.renaming,
    (id) => {
      if (!id || !isInManuscript(id)) return;
      stage.renaming = undefined;
      void open(keyOfPart(id, ['name']));
    },
  );
  $effect(() => {
    if (!view) return;
    untrack(() => {
      if (session.selection.length > 0) show(session.selection[0]);
      view?.focus();
    });
  });
</script>

{#if view}<WritingBar {view} {words} />{/if}
<div class="manuscript" {@attach edit}></div>

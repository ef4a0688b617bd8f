<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Bold from '@lucide/svelte/icons/bold';
  import Italic from '@lucide/svelte/icons/italic';
  import Plus from '@lucide/svelte/icons/plus';
  import { toggleEmphasis } from '../editor/formatting';
  import { insertionsFor } from '../editor/insertions';
  import { session } from '../session/session.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import MenuButton from '../ui/MenuButton.svelte';
  import type { MenuItem } from '../ui/types';

  const { view, words }: { view: EditorView; words: number } = $props();

  function inEditor(run: (view: EditorView) => unknown): () => void {
    return () => {
      session.settle();
      view.focus();
      run(view);
    };
  }

  const items = (): MenuItem[] =>
    insertionsFor(view).map((item) => ({ ...item, run: inEditor(item.run) }));
</script>

<div class="row">
  <MenuButton worded label="Insert" icon={Plus} {items} />
  <IconButton small icon={Bold} label="Bold" onclick={inEditor(toggleEmphasis('StrongEmphasis'))} />
  <IconButton small icon={Italic} label="Italic" onclick={inEditor(toggleEmphasis('Emphasis'))} />
  <span class="grow small muted">
    {words.toLocaleString('en')}
    {words === 1 ? 'word' : 'words'}
  </span>
</div>

<style>
  div {
    flex: none;
    gap: 4px;
    height: 35px;
    padding: 0 8px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  span {
    padding-right: 6px;
    text-align: right;
  }
</style>

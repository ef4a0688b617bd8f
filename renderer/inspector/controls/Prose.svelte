<script lang="ts">
  import type { Part } from '../../../shared/views/manuscript';
  import { lazyEditor } from '../../editor/lazy-editor.svelte';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    part: Pick<Part, 'key' | 'owner' | 'path'>;
    /** It gives false to turn the text down. */
    onchange: (value: string) => boolean;
  }
  const { label, value, placeholder = '', part, onchange }: Props = $props();
  const TextEditor = $derived(lazyEditor());
</script>

<p class="small muted" aria-hidden="true">{label}</p>
<div class="control">
  {#if TextEditor}
    <TextEditor
      part={{ ...part, label, text: value, kind: 'text', optional: false }}
      {placeholder}
      {onchange}
    />
  {:else}
    <p class="waiting">{value}</p>
  {/if}
</div>

<style>
  .control {
    margin-top: 3px;
    padding: 0;
    :global(.cm-scroller:has(> :focus)) {
      border-radius: var(--radius);
      outline: 2px solid var(--accent);
      outline-offset: -1px;
    }
  }
  .waiting,
  .control :global(.cm-editor) {
    max-height: calc(20lh + 8px);
  }
  .waiting,
  .control :global(.cm-editor .cm-content) {
    padding: 4px 8px;
  }
  .waiting {
    overflow: hidden;
    white-space: pre-wrap;
  }
</style>

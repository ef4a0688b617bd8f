<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** What is set inside, shown while it is folded. */
    summary?: string;
    /** How it starts. */
    open?: boolean;
    ontoggle?: (open: boolean) => void;
    /** Buttons at the end of the title row. */
    actions?: Snippet;
    children: Snippet;
  }
  const { title, summary, open = false, ontoggle, actions, children }: Props = $props();
  let shown = $derived(open);

  function toggle(): void {
    shown = !shown;
    ontoggle?.(shown);
  }
</script>

<div class="section" role="group" aria-label={title}>
  <div class="row">
    <button type="button" class="row grow" aria-expanded={shown} onclick={toggle}>
      <span class="chevron"><ChevronRight size={14} /></span>
      <strong>{title}</strong>
      {#if !shown && summary}<span class="summary small truncate">{summary}</span>{/if}
    </button>
    {@render actions?.()}
  </div>
  {#if shown}<div class="stack content">{@render children()}</div>{/if}
</div>

<style>
  .section {
    border-top: 1px solid var(--border);
  }
  button {
    height: 34px;
    gap: 4px;
    border-radius: var(--radius);
    white-space: nowrap;
  }
  .chevron {
    display: flex;
    color: var(--muted);
    transition: rotate 0.12s;
  }
  [aria-expanded='true'] .chevron {
    rotate: 90deg;
  }
  .summary {
    margin-left: auto;
    padding-left: 8px;
    color: var(--accent);
  }
  .content {
    padding-bottom: 12px;
  }
</style>

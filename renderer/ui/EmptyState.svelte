<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  interface Props {
    icon?: Icon;
    title: string;
    /** The next step, in a sentence. */
    text?: string;
    /** Buttons that take that step. */
    children?: Snippet;
  }
  const { icon: Glyph, title, text, children }: Props = $props();
</script>

<div class="empty">
  {#if Glyph}<span class="glyph"><Glyph size={20} /></span>{/if}
  <strong>{title}</strong>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 4px;
    max-width: 380px;
    margin: auto;
    padding: 16px;
    text-align: center;
  }
  .glyph {
    display: flex;
    margin-bottom: 4px;
    padding: 9px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .row {
    flex-wrap: wrap;
    justify-content: center;
    margin-top: 8px;
  }
</style>

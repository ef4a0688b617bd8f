<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './types';

  const { tone = 'neutral', children }: { tone?: Tone; children: Snippet } = $props();
</script>

<span
  style:color={tone === 'neutral' ? undefined : `var(--${tone})`}
  style:background={tone === 'neutral' ? undefined : `var(--${tone}-soft)`}
>
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
    padding: 0 6px;
    border-radius: 9px;
    background: var(--hover);
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    line-height: 18px;
    white-space: nowrap;
  }
</style>

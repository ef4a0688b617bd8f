<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="headed" role="group" aria-label={title}>
  <p class="eyebrow">{title}</p>
  {@render children()}
</div>

<style>
  .headed {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 4px 0;
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }
</style>

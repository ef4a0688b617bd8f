<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<!-- Says that the map is not being shown as it is edited. -->
<div class="floating row" role="status">{@render children()}</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: 10px 0 auto;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    padding: 5px 6px 5px 12px;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>

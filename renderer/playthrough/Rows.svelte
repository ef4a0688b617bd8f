<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    items: readonly T[];
    row: Snippet<[item: T]>;
  }
  const { items, row }: Props = $props();

  const PAGE = 25;
  let shown = $state(PAGE);
</script>

{#if items.length > 0}
  <ol class="plain-list stack small">
    {#each items.slice(0, shown) as item, index (index)}<li>{@render row(item)}</li>{/each}
  </ol>
{/if}
{#if items.length > shown}
  <Button small variant="ghost" onclick={() => (shown += PAGE)}>
    Show more ({(items.length - shown).toLocaleString('en')} left)
  </Button>
{/if}

<style>
  ol {
    gap: 8px;
  }
  li {
    padding-left: 10px;
    border-left: 2px solid var(--border);
  }
</style>

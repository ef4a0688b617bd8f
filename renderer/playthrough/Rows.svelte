<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    items: readonly T[];
    /** Said where there are none. */
    none: string;
    row: Snippet<[item: T]>;
  }
  const { items, none, row }: Props = $props();

  const PAGE = 25;
  let shown = $state(PAGE);
</script>

{#if items.length === 0}
  <p class="small muted">{none}</p>
{:else}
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
  /* A row may start with “the conduit at”. */
  li::first-letter {
    text-transform: uppercase;
  }
</style>

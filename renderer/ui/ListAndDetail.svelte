<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: readonly T[];
    chosen: T | undefined;
    onchoose: (item: T) => void;
    above?: Snippet;
    row: Snippet<[T]>;
    children: Snippet;
  }
  const { label, items, chosen, onchoose, above, row, children }: Props = $props();
</script>

<div class="split" style:--columns="230px minmax(0, 1fr)">
  <div class="stack">
    {@render above?.()}
    <nav aria-label={label}>
      {#each items as item (item)}
        <button type="button" aria-current={item === chosen} onclick={() => onchoose(item)}>
          {@render row(item)}
        </button>
      {/each}
    </nav>
  </div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  nav {
    overflow-y: auto;
  }
  button {
    display: grid;
    width: 100%;
    padding: 5px 10px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    &:hover {
      background: var(--hover);
    }
    &[aria-current='true'] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }
</style>

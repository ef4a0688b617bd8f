<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { clamp } from '../../shared/geometry/points';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    items: readonly T[];
    /** Every row is exactly this high. */
    rowHeight: number;
    /** The index of a row to keep in view. */
    active?: number;
    row: Snippet<[item: T, index: number]>;
  }
  const { items, rowHeight, active = -1, row, ...rest }: Props = $props();

  const OVERSCAN = 4;
  let viewport = $state<HTMLDivElement>();
  let scrollTop = $state(0);
  let height = $state(0);
  const fitting = $derived(Math.ceil(height / rowHeight) + 2 * OVERSCAN);
  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / rowHeight) - OVERSCAN, items.length - fitting)),
  );

  $effect(() => {
    if (!viewport || active < 0) return;
    const top = active * rowHeight;
    const lowest = top + rowHeight - viewport.clientHeight;
    viewport.scrollTop = clamp(viewport.scrollTop, lowest, top);
    scrollTop = viewport.scrollTop;
  });
</script>

<div
  {...rest}
  class={['viewport', rest.class]}
  bind:this={viewport}
  bind:clientHeight={height}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <div
    role="presentation"
    class="rows"
    style:height="{items.length * rowHeight}px"
    style:padding-top="{first * rowHeight}px"
    style:grid-auto-rows="{rowHeight}px"
  >
    {#each items.slice(first, first + fitting) as item, offset (first + offset)}
      {@render row(item, first + offset)}
    {/each}
  </div>
</div>

<style>
  .viewport {
    flex: 1 1 auto;
    min-height: 0;
    max-height: min(100%, 100vh);
    overflow: hidden auto;
    overflow-anchor: none;
  }
  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
</style>

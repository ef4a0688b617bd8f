<script lang="ts" generics="T">
  import { filterOptions } from './options';
  import SearchList from './SearchList.svelte';
  import type { Option } from './types';

  interface Props {
    /** The `popovertarget` of the button that opens it. */
    id: string;
    label: string;
    /** Called only when it opens, so a long list costs nothing until then. */
    options: () => readonly Option<T>[];
    onpick: (value: T) => void;
  }
  const { id, label, options, onpick }: Props = $props();
  let popover: HTMLElement;
  let listed = $state.raw<readonly Option<T>[]>();

  function pick({ value }: Option<T>): void {
    popover.hidePopover();
    onpick(value);
  }
</script>

<div
  {id}
  class="floating"
  popover="auto"
  bind:this={popover}
  onbeforetoggle={({ newState }) => (listed = newState === 'open' ? options() : undefined)}
>
  {#if listed}
    <SearchList
      label="Search: {label}"
      placeholder="Type to search"
      search={(query) => filterOptions(listed ?? [], query)}
      onpick={pick}
    />
  {/if}
</div>

<style>
  div {
    inset: auto;
    width: 300px;
    max-height: 300px;
    margin: 4px 0;
    flex-direction: column;
    overflow: hidden;
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
    &:popover-open {
      display: flex;
    }
  }
</style>

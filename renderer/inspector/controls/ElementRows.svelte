<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ElementId } from '../../../shared/model/ids';
  import ElementLine from '../../elements/ElementLine.svelte';
  import { session } from '../../session/session.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';

  interface Props {
    ids: readonly ElementId[];
    here?: ElementId;
    /** A button at the end of each row. */
    action?: Snippet<[ElementId]>;
  }
  const { ids, here, action }: Props = $props();
</script>

{#if ids.length > 0}
  <div class="rows">
    <VirtualList items={ids} rowHeight={26}>
      {#snippet row(id)}
        <div class="line">
          <button type="button" class="row grow" onclick={() => session.reveal([id])}>
            <ElementLine {id} {here} />
          </button>
          {@render action?.(id)}
        </div>
      {/snippet}
    </VirtualList>
  </div>
{/if}

<style>
  .rows {
    display: flex;
    flex-direction: column;
    max-height: 260px;
    margin: 0 -4px;
  }
  .line {
    display: flex;
    align-items: center;
  }
  button {
    position: relative;
    gap: 6px;
    height: 100%;
    padding: 0 4px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
  }
</style>

<script lang="ts">
  import type { NodeId } from '../../shared/model/ids';
  import { framesOf, nodesInOrder } from '../../shared/model/lookup';
  import { nameOf, type AtlasMap } from '../../shared/model/map';
  import { counted } from '../../shared/rules/wording';
  import Checkbox from '../ui/Checkbox.svelte';
  import VirtualList from '../ui/VirtualList.svelte';

  interface Props {
    map: AtlasMap;
    leftOut: ReadonlySet<NodeId>;
    onchange: (leftOut: ReadonlySet<NodeId>) => void;
  }
  const { map, leftOut, onchange }: Props = $props();
  const nodes = $derived(nodesInOrder(map));

  function choose(id: NodeId, isChosen: boolean): void {
    const others = [...leftOut].filter((each) => each !== id);
    onchange(new Set(isChosen ? others : [...others, id]));
  }
</script>

<div class="chooser" role="group" aria-label="Nodes to import">
  <div class="all">
    <Checkbox
      label="All {nodes.length} nodes"
      value={leftOut.size === 0}
      mixed={leftOut.size > 0 && leftOut.size < nodes.length}
      onchange={(all) => onchange(new Set(all ? [] : nodes.map(({ id }) => id)))}
    />
  </div>
  <VirtualList items={nodes} rowHeight={28}>
    {#snippet row({ id })}
      <div class="node row">
        <div class="grow truncate">
          <Checkbox
            label={nameOf(map, id)}
            value={!leftOut.has(id)}
            onchange={(value) => choose(id, value)}
          />
        </div>
        <span class="muted small">{counted(framesOf(map, id).length, 'frame')}</span>
      </div>
    {/snippet}
  </VirtualList>
</div>

<style>
  .chooser {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 96px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .all {
    padding: 4px 10px;
    border-bottom: 1px solid var(--border);
  }
  .node {
    height: 28px;
    padding: 0 10px;
    white-space: nowrap;
  }
</style>

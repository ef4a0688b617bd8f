<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import type { NodeId } from '../../shared/model/ids';
  import { nodesInOrder } from '../../shared/model/lookup';
  import type { AtlasMap } from '../../shared/model/map';
  import { counted } from '../../shared/text/wording';
  import IconButton from '../ui/IconButton.svelte';
  import Markdown from '../ui/Markdown.svelte';

  interface Props {
    map: AtlasMap;
    /** The node that the preview is zoomed in on. */
    focus: NodeId | undefined;
    onzoom: (node: NodeId | undefined) => void;
  }
  const { map, focus, onzoom }: Props = $props();

  const counts = $derived.by(() => {
    const barriers = Object.values(map.barriers);
    const tally = {
      frame: Object.keys(map.frames).length,
      lock: barriers.filter(({ state }) => state === 'locked').length,
      secret: barriers.filter(({ hidden }) => hidden).length,
      hazard: barriers.filter(({ hazard }) => hazard).length,
      encounter: Object.keys(map.occupants).length,
    };
    return Object.entries(tally)
      .filter(([, count]) => count > 0)
      .map(([word, count]) => counted(count, word).replace(' ', '\u00a0'));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled by keyboard) -->
<section class="stack" aria-label="What was generated" tabindex="0">
  <div>
    <h3>{map.title}</h3>
    <p class="small muted" role="status">{counts.join(' · ')}</p>
  </div>
  {#if map.notes}<p>{map.notes}</p>{/if}
  {#each nodesInOrder(map) as node (node.id)}
    <div class="node">
      <div class="row">
        <strong class="grow">{node.name}</strong>
        <IconButton
          small
          icon={ZoomIn}
          label="Zoom in on {node.name}"
          pressed={focus === node.id}
          onclick={() => onzoom(focus === node.id ? undefined : node.id)}
        />
      </div>
      <p class="small theme">Level {node.level} · {node.theme}</p>
      <div class="small muted"><Markdown text={node.notes} /></div>
    </div>
  {/each}
</section>

<style>
  section {
    padding-right: 4px;
    overflow-y: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
  h3 {
    font-size: var(--text-large);
  }
  .node {
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }
  .theme {
    margin-bottom: 4px;
    color: var(--accent);
  }
</style>

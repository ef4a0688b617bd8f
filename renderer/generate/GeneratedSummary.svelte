<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import { proofSteps, type Proof } from '../../shared/analysis/proof/proof';
  import { VERDICT_WORDS } from '../../shared/analysis/proof/wording';
  import { summaryOf } from '../../shared/generate/story/roles';
  import type { NodeId } from '../../shared/model/ids';
  import { datasphereNodes } from '../../shared/model/lookup';
  import type { AtlasMap } from '../../shared/model/map';
  import { isReal } from '../../shared/model/real-world';
  import { replaceLinks, wordsOfLink } from '../../shared/text/link-marks';
  import { counted } from '../../shared/text/wording';
  import { inSlices } from '../session/in-slices';
  import IconButton from '../ui/IconButton.svelte';
  import Markdown from '../ui/Markdown.svelte';

  interface Props {
    map: AtlasMap;
    /** It has its own way in and home, and so can be proved alone. */
    isWhole: boolean;
    /** The node that the preview is zoomed in on. */
    focus: NodeId | undefined;
    onzoom: (node: NodeId | undefined) => void;
  }
  const { map, isWhole, focus, onzoom }: Props = $props();

  const counts = $derived.by(() => {
    const barriers = Object.values(map.barriers);
    const tally = {
      frame: Object.values(map.frames).filter(({ id }) => !isReal(map, id)).length,
      lock: barriers.filter(({ state }) => state === 'locked').length,
      secret: barriers.filter(({ hidden }) => hidden).length,
      hazard: barriers.filter(({ hazard }) => hazard).length,
      encounter: Object.keys(map.occupants).length,
    };
    return Object.entries(tally)
      .filter(([, count]) => count > 0)
      .map(([word, count]) => counted(count, word).replace(' ', '\u00a0'));
  });

  let proof: Proof | undefined = $state.raw();
  $effect(() => {
    proof = undefined;
    return isWhole ? inSlices(proofSteps(map), (found) => (proof = found)) : undefined;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it is scrolled by keyboard) -->
<section class="stack" aria-label="What was generated" tabindex="0">
  <div>
    <h3>{map.title}</h3>
    <p class="small muted" role="status">{counts.join(' · ')}</p>
    {#if proof}
      {const traps = $derived(proof.traps.found.length)}
      <p class="small muted">
        Can they finish? {VERDICT_WORDS[proof.verdict]}{traps > 0
          ? `, with ${counted(traps, 'trap')}`
          : ''}.
      </p>
    {/if}
  </div>
  <Markdown text={summaryOf(map)} />
  {#each datasphereNodes(map) as node (node.id)}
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
      <div class="small muted"><Markdown text={replaceLinks(node.notes, wordsOfLink)} /></div>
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

<script lang="ts">
  import type { Opening } from '../../shared/analysis/playthrough';
  import type { AtlasMap } from '../../shared/model/map';
  import { lockNumbers } from '../../shared/rules/gates';
  import { writeBypass } from '../../shared/rules/wording';
  import ElementLink from '../elements/ElementLink.svelte';
  import ElementLinks from '../elements/ElementLinks.svelte';

  const { map, opening }: { map: AtlasMap; opening: Opening } = $props();
  const { gate, bypassed, keysUsed, frames, keysFound } = $derived(opening);
</script>

<p>
  {#if !gate}
    <strong>From the start</strong>
  {:else if bypassed}
    <strong>Bypass</strong> <ElementLink id={gate.owner} />: {writeBypass(lockNumbers(map, gate))}
  {:else if keysUsed.length > 0}
    <strong>Use</strong> <ElementLinks ids={keysUsed} /> at <ElementLink id={gate.owner} />
  {:else}
    <strong>Pay {gate.soulCost} Soulcore</strong> at <ElementLink id={gate.owner} />
  {/if}
</p>
{#if frames.length > 0}<p><span class="muted">Reach</span> <ElementLinks ids={frames} /></p>{/if}
{#if keysFound.length > 0}<p>
    <span class="muted">Find</span>
    <ElementLinks ids={keysFound} />
  </p>{/if}

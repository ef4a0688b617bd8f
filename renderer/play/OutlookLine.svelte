<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { VERDICT_WORDS } from '../../shared/analysis/proof/wording';
  import { outlookSteps, type Outlook } from '../../shared/play/outlook';
  import { inSlices } from '../session/in-slices';
  import { table } from './table.svelte';

  const COLOURS = {
    yes: undefined,
    'by-bypass': 'var(--warning)',
    no: 'var(--danger)',
    unknown: 'var(--muted)',
  };

  let outlook: Outlook | undefined = $state.raw();

  $effect(() => {
    const { state: game, acting } = table;
    if (acting[0]?.place) return inSlices(outlookSteps(game, acting), (found) => (outlook = found));
    outlook = undefined;
    return undefined;
  });
</script>

<!-- With no goal, a plain yes says no more than the way out does. -->
{#if outlook && (outlook.hasGoal || outlook.verdict !== 'yes')}
  <p class="row" role="status" aria-label="Can they finish?">
    <Flag size={15} />
    <span>
      <span class="muted">Can they finish?</span>
      <span style:color={COLOURS[outlook.verdict]}>{VERDICT_WORDS[outlook.verdict]}</span>
    </span>
  </p>
  {#if outlook.why}<p class="small muted why">{outlook.why}</p>{/if}
{/if}

<style>
  .why {
    max-width: 290px;
    padding-left: 23px;
  }
</style>

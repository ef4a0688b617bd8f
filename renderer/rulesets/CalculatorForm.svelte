<script lang="ts">
  import type { Calculator, RulesetData } from '../../shared/rulesets/ruleset';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import { carryOut } from './carry-out';
  import Hands from './Hands.svelte';
  import RulesetFields from './RulesetFields.svelte';
  import RulesetLines from './RulesetLines.svelte';

  const { calculator }: { calculator: Calculator } = $props();
  let inputs: RulesetData = $state.raw({});
  const working = $derived(calculator.work(session.shownMap, inputs));

  $effect(() => {
    if (!working.route) return;
    session.highlight = working.route;
    return () => (session.highlight = []);
  });
</script>

<RulesetFields
  fields={calculator.fields}
  data={inputs}
  faults={working.faults}
  onchange={(next) => (inputs = next)}
/>
{#if working.hands}<Hands hands={working.hands} />{/if}
<div aria-live="polite"><RulesetLines lines={working.lines} /></div>
{#if working.edits}
  <div class="row edits">
    {#each working.edits as edit, index (index)}
      <Button small onclick={() => carryOut(edit)}>{edit.label}</Button>
    {/each}
  </div>
{/if}

<style>
  .edits {
    flex-wrap: wrap;
    gap: 4px;
  }
</style>

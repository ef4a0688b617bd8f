<script lang="ts">
  import { untrack } from 'svelte';
  import { activeRulesets } from '../../shared/rulesets/active';
  import { session } from '../session/session.svelte';
  import Section from '../ui/Section.svelte';
  import CalculatorForm from './CalculatorForm.svelte';
  import StoredFields from './StoredFields.svelte';
</script>

<div class="panel">
  {#each activeRulesets(session.map) as ruleset (ruleset.id)}
    <h2>{ruleset.name}</h2>
    <p class="small muted">{ruleset.summary}</p>
    {#if session.playedMap}
      <p class="small muted">
        What changes here goes in the log, and on the characters’ rows. Set-up is in Design.
      </p>
    {:else if ruleset.fields.map}
      <Section title="Set-up" open={untrack(() => !session.map.rulesets[ruleset.id])}>
        <StoredFields {ruleset} fields={ruleset.fields.map} place={{}} />
      </Section>
    {/if}
    {#each ruleset.calculators as calculator (calculator.title)}
      <Section title={calculator.title}><CalculatorForm {calculator} /></Section>
    {/each}
  {/each}
</div>

<style>
  .panel {
    padding: 0 12px 16px;
  }
  h2 {
    margin: 12px 0 2px;
    font-size: var(--text-large);
  }
  p {
    margin-bottom: 10px;
  }
</style>

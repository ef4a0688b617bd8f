<script lang="ts">
  import { activeRulesets } from '../../shared/rulesets/active';
  import { session } from '../session/session.svelte';
  import Section from '../ui/Section.svelte';
  import CalculatorForm from './CalculatorForm.svelte';
  import StoredFields from './StoredFields.svelte';
</script>

<div class="panel">
  {#each activeRulesets(session.map) as ruleset (ruleset.id)}
    <h2>{ruleset.name}</h2>
    {#if ruleset.fields.map}
      <Section title="Set-up">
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
    margin: 12px 0 8px;
    font-size: var(--text-large);
  }
</style>

<script lang="ts">
  import { activeRulesets } from '../../shared/rulesets/active';
  import { RULESETS } from '../../shared/rulesets/all-rulesets';
  import { switchRuleset } from '../../shared/rulesets/edits';
  import { showPanel } from '../commands/panes.svelte';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Section from '../ui/Section.svelte';

  const active = $derived(activeRulesets(session.map));
</script>

<Section title="Optional rulesets" summary={active.map(({ name }) => name).join(', ')}>
  {#each RULESETS as ruleset (ruleset.id)}
    <div>
      <Checkbox
        toggle
        label={ruleset.name}
        value={active.includes(ruleset)}
        onchange={(on) => session.dispatch(switchRuleset(ruleset, on))}
      />
      <span class="muted small">{ruleset.summary}</span>
    </div>
  {/each}
  {#if active.length > 0}
    <Button small onclick={() => showPanel('rulesets')}>Set-up and calculators</Button>
  {/if}
</Section>

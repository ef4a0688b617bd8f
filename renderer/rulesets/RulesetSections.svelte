<script lang="ts">
  import { collectionOf, isA } from '../../shared/model/ids';
  import { findElement } from '../../shared/model/map';
  import { activeRulesets } from '../../shared/rulesets/active';
  import { dataHolder } from '../../shared/rulesets/edits';
  import type { Ruleset, RulesetLine } from '../../shared/rulesets/ruleset';
  import { selectedAlone } from '../commands/targets';
  import { session } from '../session/session.svelte';
  import Section from '../ui/Section.svelte';
  import RulesetLines from './RulesetLines.svelte';
  import StoredFields from './StoredFields.svelte';

  const id = $derived(selectedAlone());
  const element = $derived(id && findElement(session.map, id));

  /** A line that only repeats a field would stand right above that field. */
  function workedOut(ruleset: Ruleset): RulesetLine[] {
    const stored = Object.values(dataHolder(session.map, { id })?.rulesets[ruleset.id] ?? {});
    return ruleset.lines(session.map, id).filter(({ text }) => !stored.includes(text));
  }
</script>

{#if id && element}
  {#key id}
    {#each activeRulesets(session.map) as ruleset (ruleset.id)}
      {const fields = $derived(ruleset.fields[collectionOf(element.id)])}
      {const qualityFields = $derived(ruleset.fields.qualities)}
      {#if fields}
        <Section title={ruleset.name} open>
          <RulesetLines lines={workedOut(ruleset)} />
          <StoredFields {ruleset} {fields} place={{ id }} />
          {#if qualityFields && isA(element, 'nodes', 'frames')}
            {#each element.qualities as { text }, quality (quality)}
              <Section title="Quality {quality + 1}" summary={text}>
                <StoredFields {ruleset} fields={qualityFields} place={{ id, quality }} />
              </Section>
            {/each}
          {/if}
        </Section>
      {/if}
    {/each}
  {/key}
{/if}

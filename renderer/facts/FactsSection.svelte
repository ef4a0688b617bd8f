<script lang="ts">
  import { z } from 'zod';
  import { askingFacts } from '../../shared/describe/adventure-facts';
  import { workedOut } from '../../shared/describe/worked-out';
  import { selectedAlone } from '../commands/targets';
  import { preference } from '../platform/preferences.svelte';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import FactList from './FactList.svelte';
  import HouseRules from './HouseRules.svelte';
  import KeyLinks from './KeyLinks.svelte';

  const open = preference('numbers.open', z.boolean(), true);
  let showAll = $state(false);

  const id = $derived(selectedAlone());
  const groups = $derived(id ? workedOut(session.shownMap, id) : []);
  const minor = $derived(groups.flatMap((group) => group.facts).filter((one) => one.minor).length);
</script>

{#if id && groups.length > 0}
  <Section title="Numbers" open={open.value} ontoggle={(shown) => (open.value = shown)}>
    {#each groups as { title, facts }, index (`${id} ${index}`)}
      <div role="group" aria-label={title || undefined}>
        {#if title}<h3 class="small truncate">{title}</h3>{/if}
        <FactList facts={facts.filter((fact) => showAll || !fact.minor)} />
      </div>
    {/each}
    <KeyLinks {id} />
    <div class="row">
      <span class="grow small muted">Click a number to see why.</span>
      {#if minor > 0}
        <Button small variant="ghost" onclick={() => (showAll = !showAll)}>
          {showAll ? 'Show fewer' : `Show ${minor} more`}
        </Button>
      {/if}
    </div>
  </Section>
{:else if session.selection.length === 0}
  <Section title="House rules"><HouseRules /></Section>
  <Section title="Asking the datasphere"><FactList facts={askingFacts()} /></Section>
{/if}

<style>
  h3 {
    margin-bottom: 2px;
    color: var(--accent);
  }
</style>

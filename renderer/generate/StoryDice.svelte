<script lang="ts">
  import { partsOf, pinPart, rerollPart } from '../../shared/generate/story/reroll-part';
  import { session } from '../session/session.svelte';
  import Section from '../ui/Section.svelte';
  import AspectRow from './AspectRow.svelte';
  import { selectedPartHolders } from './rolling';
  import { rollOptions } from './settings.svelte';

  const id = $derived(session.selection.length === 1 ? selectedPartHolders()[0] : undefined);
</script>

{#if id}
  <Section title="Dice" open>
    {#each partsOf(session.map, id) as part (`${id} ${part.id}`)}
      <AspectRow
        label={part.label}
        held={part.pinned || !!part.fixed}
        fixed={part.fixed}
        onroll={() => session.dispatch(rerollPart(id, rollOptions(), part.id))}
        onpin={(pinned) => session.dispatch(pinPart(id, part.id, pinned))}
      />
    {/each}
  </Section>
{/if}

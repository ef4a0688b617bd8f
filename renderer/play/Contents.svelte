<script lang="ts">
  import { describeElement } from '../../shared/describe/describe';
  import { contentsOf } from '../../shared/describe/describe-place';
  import { writeMarks, type Fact } from '../../shared/describe/fact';
  import type { Item, Key, Occupant } from '../../shared/model/contents';
  import { collectionOf, isA, type PlaceId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import { takeKey } from '../../shared/play/actions/things';
  import { strike } from '../../shared/play/actions/creatures';
  import { takeItem } from '../../shared/play/actions/carrying';
  import { membersOf, standingOf } from '../../shared/play/casualties';
  import { powerOf } from '../../shared/play/powers/all-powers';
  import { usePower } from '../../shared/play/powers/power';
  import { frameAt } from '../../shared/play/state';
  import { ELEMENT_ICONS } from '../elements/element-options';
  import Button from '../ui/Button.svelte';
  import { act, preview } from './acting';
  import FactLines from './FactLines.svelte';
  import { table } from './table.svelte';

  const { place }: { place: PlaceId } = $props();

  const map = $derived(table.state.map);
  const frame = $derived(frameAt(map, place));
  const things = $derived(
    [...contentsOf(map, place), ...(frame?.node ? contentsOf(map, frame.node) : [])].filter(
      (thing) => !isA(thing, 'items') || !table.state.discovered.has(thing.id),
    ),
  );

  /** As it stands now. Its health is on its button. */
  function factsOf(thing: Occupant | Key | Item): Fact[] {
    const count = isA(thing, 'occupants') && standingOf(table.state, thing.id);
    const { facts } = describeElement(map, count ? { ...thing, count } : thing);
    return facts.filter(({ label, routine }) => label !== 'Health' && !routine);
  }
</script>

{#each things as thing (thing.id)}
  {const Glyph = $derived(ELEMENT_ICONS[collectionOf(thing.id)])}
  {const facts = $derived(factsOf(thing))}
  <div role="group" aria-label={nameOf(map, thing.id)}>
    <div class="row">
      <span class="glyph"><Glyph size={15} /></span>
      <p class="grow">
        {nameOf(map, thing.id)} <span class="small muted">{writeMarks(facts)}</span>
      </p>
      {#if isA(thing, 'keys')}
        <Button small onclick={() => act(takeKey(thing.id))}>Take</Button>
      {:else}
        {const power = $derived(powerOf(thing))}
        {#if power}<Button small onclick={() => preview(usePower(power, { thing }))}>
            Use
          </Button>{/if}
        {#if isA(thing, 'items')}
          <Button small onclick={() => act(takeItem(thing.id))}>Take</Button>
        {:else}
          {#each membersOf(table.state, thing.id) as one (one.member)}
            {const { left, full } = $derived(one)}
            <Button small aria-label="Health {left} of {full}" onclick={() => act(strike(one))}>
              {left === 0 && full > 0 ? 'Defeated' : `${left}/${full}`}
            </Button>{/each}
        {/if}
      {/if}
    </div>
    <div class="facts"><FactLines {facts} /></div>
  </div>
{/each}

<style>
  .row {
    gap: 6px;
  }
  .glyph {
    display: flex;
    color: var(--muted);
  }
  .facts {
    display: grid;
    gap: 2px;
    padding-left: 21px;
  }
</style>

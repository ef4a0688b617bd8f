<!-- A creature, key or item as it stands now, with its stat block. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { describeElement } from '../../../shared/describe/describe';
  import { writeMarks } from '../../../shared/describe/fact';
  import type { Item, Key, Occupant } from '../../../shared/model/contents';
  import { collectionOf, isA } from '../../../shared/model/ids';
  import { nameOf } from '../../../shared/model/map';
  import { takeItem } from '../../../shared/play/actions/carrying';
  import { takeKey } from '../../../shared/play/actions/things';
  import { membersOf, standingOf } from '../../../shared/play/casualties';
  import { powerOf } from '../../../shared/play/powers/all-powers';
  import { usePower } from '../../../shared/play/powers/power';
  import { ELEMENT_ICONS } from '../../elements/element-options';
  import { session } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import { act, preview } from '../acting';
  import FactLines from '../FactLines.svelte';
  import { creatureItems } from '../menu-items';
  import HealthButton from '../party/HealthButton.svelte';
  import { table } from '../table.svelte';

  interface Props {
    thing: Occupant | Key | Item;
    /** The party is where it is. */
    isAtHand: boolean;
    unfolded?: boolean;
  }
  const { thing, isAtHand, unfolded = false }: Props = $props();

  /** A longer stat block would push the exits out of sight, so it waits to be opened or fought. */
  const LONGEST_UNFOLDED = 360;

  const { map, fights } = $derived(table.state);
  const name = $derived(nameOf(map, thing.id));
  const Glyph = $derived(ELEMENT_ICONS[collectionOf(thing.id)]);
  const creature = $derived(isA(thing, 'occupants') ? thing : undefined);
  const count = $derived(creature && standingOf(table.state, creature.id));
  const members = $derived(creature ? membersOf(table.state, creature.id) : []);
  /** Its health is on its buttons. */
  const facts = $derived(
    describeElement(map, creature && count ? { ...creature, count } : thing).facts.filter(
      ({ label, routine }) => label !== 'Health' && !routine,
    ),
  );
  const prose = $derived(facts.filter(({ topic }) => topic === 'prose'));
  const isLong = $derived(
    prose.reduce((sum, { value }) => sum + value.length, 0) > LONGEST_UNFOLDED,
  );
  const isFought = $derived(
    !!count && [...fights.values()].some(({ foes }) => foes.some((id) => id === thing.id)),
  );
  let isOpen = $derived(unfolded || !isLong || isFought);
  const power = $derived(isA(thing, 'keys') ? undefined : powerOf(thing));
</script>

<div role="group" aria-label={name}>
  <div class="row">
    <span class="glyph"><Glyph size={15} /></span>
    <p class="grow"><strong>{name}</strong> <span class="small muted">{writeMarks(facts)}</span></p>
    {#if session.playing}
      {#if power && !isA(thing, 'keys') && (creature || isAtHand)}
        <Button small onclick={() => preview(usePower(power, { thing, frame: thing.frame }))}>
          Use
        </Button>
      {/if}
      {#if creature}
        {#if members.length === 1 && members[0]}<HealthButton of={members[0]} />{/if}
        <MenuButton label="More for {name}" icon={Ellipsis} items={() => creatureItems(creature)} />
      {:else if isAtHand && isA(thing, 'keys')}
        <Button small onclick={() => act(takeKey(thing.id))}>Take</Button>
      {:else if isAtHand && isA(thing, 'items')}
        <Button small onclick={() => act(takeItem(thing.id))}>Take</Button>
      {/if}
    {/if}
  </div>
  <div class="facts">
    {#if session.playing && members.length > 1 && !isFought}
      <div class="row members">
        {#each members as one (one.member)}<HealthButton of={one} />{/each}
      </div>
    {/if}
    <FactLines facts={isOpen ? facts : facts.filter((fact) => !prose.includes(fact))} />
    {#if isLong && !unfolded}
      <button
        type="button"
        class="link small"
        aria-expanded={isOpen}
        onclick={() => (isOpen = !isOpen)}
      >
        {isOpen ? 'Less' : creature ? 'Stat block' : 'More'}
      </button>
    {/if}
  </div>
</div>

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
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding-left: 21px;
  }
  .members {
    flex-wrap: wrap;
    gap: 3px;
    > :global(button) {
      gap: 0;
      padding: 0 5px;
      border: 1px solid var(--border);
    }
  }
  .link {
    justify-self: start;
  }
</style>

<script lang="ts">
  import type { Item, Occupant } from '../../shared/model/contents';
  import { collectionOf, type ElementId, type PlaceId } from '../../shared/model/ids';
  import { itemsWith, keysWith, occupantsIn } from '../../shared/model/lookup';
  import { nameOf } from '../../shared/model/map';
  import { healthOf, strike, takeItem, takeKey } from '../../shared/play/actions/things';
  import { powerOf } from '../../shared/play/powers/all-powers';
  import { usePower } from '../../shared/play/powers/power';
  import { frameAt } from '../../shared/play/state';
  import { occupantNumbers } from '../../shared/rules/contents';
  import { writeDifficulty } from '../../shared/rules/levels';
  import { ELEMENT_ICONS } from '../elements/element-options';
  import Button from '../ui/Button.svelte';
  import { act, preview } from './acting';
  import { table } from './table.svelte';

  const { place }: { place: PlaceId } = $props();

  const map = $derived(table.state.map);
  const frame = $derived(frameAt(map, place));
  const occupants = $derived([
    ...occupantsIn(map, place),
    ...(frame?.node ? occupantsIn(map, frame.node) : []),
  ]);
  const holders = $derived([...(frame ? [frame.id] : []), ...occupants.map(({ id }) => id)]);
  const items = $derived(
    holders
      .flatMap((holder) => itemsWith(map, holder))
      .filter(({ id }) => !table.state.discovered.has(id)),
  );

  const carriedBy = ({ carrier }: Pick<Item, 'carrier'>): string =>
    carrier ? `carried by ${nameOf(map, carrier)}` : '';

  function numbersOf(occupant: Occupant): string {
    const { level, damage, armor } = occupantNumbers(map, occupant);
    const { standing } = healthOf(table.state, occupant.id);
    const { count, countText, presence, frame } = occupant;
    return [
      (count > 1 || countText) && `×${countText || standing}`,
      writeDifficulty(level),
      `damage ${damage}`,
      armor > 0 && `Armor ${armor}`,
      presence === 'inside' ? !frame && 'anywhere in the node' : presence,
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

{#snippet words(id: ElementId, hidden: boolean, detail: string)}
  {const Glyph = $derived(ELEMENT_ICONS[collectionOf(id)])}
  <span class="glyph"><Glyph size={15} /></span>
  <p class="grow">
    {nameOf(map, id)} <span class="small muted">{detail}{hidden ? ' (hidden)' : ''}</span>
  </p>
{/snippet}

{#snippet use(thing: Item | Occupant)}
  {const power = $derived(powerOf(thing))}
  {#if power}<Button small onclick={() => preview(usePower(power, { thing }))}>Use</Button>{/if}
{/snippet}

{#each occupants as occupant (occupant.id)}
  {const { left, full } = $derived(healthOf(table.state, occupant.id))}
  <div class="row" role="group" aria-label={nameOf(map, occupant.id)}>
    {@render words(occupant.id, occupant.hidden, numbersOf(occupant))}
    {@render use(occupant)}
    <Button small aria-label="Health {left} of {full}" onclick={() => act(strike(occupant.id))}>
      {left === 0 && full > 0 ? 'Defeated' : `${left}/${full}`}
    </Button>
  </div>
{/each}
{#each holders.flatMap((holder) => keysWith(map, holder)) as key (key.id)}
  <div class="row" role="group" aria-label={nameOf(map, key.id)}>
    {@render words(key.id, key.hidden, carriedBy(key))}
    <Button small onclick={() => act(takeKey(key.id))}>Take</Button>
  </div>
{/each}
{#each items as item (item.id)}
  <div class="row" role="group" aria-label={nameOf(map, item.id)}>
    {@render words(
      item.id,
      item.hidden,
      [item.level && `level ${item.level}`, carriedBy(item)].filter(Boolean).join(', '),
    )}
    {@render use(item)}
    <Button small onclick={() => act(takeItem(item.id))}>Take</Button>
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
</style>

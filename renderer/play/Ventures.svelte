<!-- What a place offers besides its exits and contents. Mostly that is nothing. -->
<script lang="ts">
  import Unplug from '@lucide/svelte/icons/unplug';
  import type { PlaceId } from '../../shared/model/ids';
  import { namesOf } from '../../shared/play/characters';
  import { isInTheReal } from '../../shared/play/state';
  import type { Action } from '../../shared/play/turn';
  import { plugOf } from '../../shared/play/ventures/bodies';
  import { craft, foundryAt, isSeed, plantSeed } from '../../shared/play/ventures/foundry';
  import { layerAt } from '../../shared/play/ventures/layer-state';
  import { salvage } from '../../shared/play/ventures/salvage';
  import { sourcesAt } from '../../shared/play/ventures/sources';
  import { unplug } from '../../shared/play/ventures/unplugging';
  import { writeDifficulty } from '../../shared/rules/levels';
  import Button from '../ui/Button.svelte';
  import MenuButton from '../ui/MenuButton.svelte';
  import { preview } from './acting';
  import LayerState from './LayerState.svelte';
  import { table } from './table.svelte';

  const { place }: { place: PlaceId } = $props();

  const game = $derived(table.state);
  const group = $derived(table.acting.filter((who) => who.place === place));
  const layer = $derived(layerAt(game.map, place));
  const foundry = $derived(foundryAt(game.map, place));
  const sources = $derived(sourcesAt(game, place).filter(({ isPlain }) => isPlain));
  const plugged = $derived(group.filter((who) => plugOf(game, who)));
  const seeds = $derived(
    group.flatMap((who) => (isInTheReal(game.map, who) ? who.belongings.filter(isSeed) : [])),
  );
</script>

{#snippet offer(name: string, note: string, label: string, action: Action)}
  <div class="row" role="group" aria-label="{label}: {name}">
    <p class="grow">{name} <span class="small muted">{note}</span></p>
    <Button small onclick={() => preview(action)}>{label}</Button>
  </div>
{/snippet}

{#if group.length > 0}
  {#if layer}<LayerState {layer} {group} />{/if}
  {#if foundry}
    {const name = $derived(foundry.speciality ? `Foundry of ${foundry.speciality}` : 'Foundry')}
    {@render offer(name, writeDifficulty(foundry.level), 'Craft', craft)}
  {/if}
  {#each sources as source (source.id)}
    {@render offer(source.name, writeDifficulty(source.level), 'Salvage', salvage(source))}
  {/each}
  {#if seeds[0]}
    {@render offer(
      seeds.length > 1 ? `${seeds.length} seeds` : seeds[0].name,
      '',
      'Plant',
      plantSeed,
    )}
  {/if}
  {#if plugged.length > 0}
    <div class="row">
      <p class="grow small"><span class="muted">Plugged in</span> {namesOf(plugged)}</p>
      <MenuButton
        label="Unplug"
        worded
        icon={Unplug}
        items={() =>
          plugged.map((who) => ({ label: `Unplug ${who.name}…`, run: () => preview(unplug(who)) }))}
      />
    </div>
  {/if}
{/if}

<style>
  .row {
    gap: 6px;
  }
  span {
    white-space: nowrap;
  }
</style>

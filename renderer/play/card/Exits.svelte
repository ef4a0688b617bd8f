<script lang="ts">
  import { describeWayOn } from '../../../shared/describe/describe-place';
  import type { PlaceId } from '../../../shared/model/ids';
  import { exitsOf } from '../../../shared/play/exits';
  import { layerAt } from '../../../shared/play/ventures/layer-state';
  import { session } from '../../session/session.svelte';
  import ExitRow from '../ExitRow.svelte';
  import { table } from '../table.svelte';
  import Told from './Told.svelte';

  const { place }: { place: PlaceId } = $props();

  /** A hub can have thousands. The rest are reached by the map. */
  const EXITS_SHOWN = 40;

  const map = $derived(table.state.map);
  const exits = $derived(exitsOf(map, place));
</script>

<ul class="plain-list" aria-label="Exits">
  {#each exits.slice(0, EXITS_SHOWN) as exit (exit.key)}
    {#if place === table.partyPlace}<ExitRow {exit} />
    {:else}
      {const description = $derived(describeWayOn(map, exit.wayOn))}
      {const beyond = $derived(exit.destinations[0]?.place)}
      <li class="card" aria-label={exit.name}>
        <button type="button" onclick={() => session.reveal([beyond ?? exit.via])}>
          <strong>{exit.name}</strong>
        </button>
        {#if description}<Told {description} />{/if}
      </li>
    {/if}
  {:else}
    {#if !layerAt(map, place)}<li class="muted">No way leads out of here.</li>{/if}
  {/each}
  {#if exits.length > EXITS_SHOWN}<li class="muted">
      And {exits.length - EXITS_SHOWN} more, on the map.
    </li>{/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 5px;
  }
  .card {
    display: grid;
    gap: 2px;
    padding: 5px 8px 6px;
  }
  button:hover {
    color: var(--accent);
  }
</style>

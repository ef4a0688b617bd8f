<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Zap from '@lucide/svelte/icons/zap';
  import { groupBy } from '../../shared/base/group-by';
  import { nameOf } from '../../shared/model/map';
  import { adjustSoulcore } from '../../shared/play/actions/party';
  import { writePools } from '../../shared/play/characters';
  import { writeWhereabouts } from '../../shared/play/recap';
  import { keysHeldBy, pointsWord, soulcoreOf, type Character } from '../../shared/play/state';
  import { capitalised } from '../../shared/text/wording';
  import { session } from '../session/session.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import { tooltip } from '../ui/tooltip';
  import { act } from './acting';
  import { characterItems } from './menu-items';
  import MenuButton from '../ui/MenuButton.svelte';
  import { table } from './table.svelte';

  const groups = $derived([
    ...groupBy(table.state.party.values(), ({ place, deleted }) => [
      place ?? String(deleted ?? false),
    ]),
  ]);

  function pickGroup(group: Character[]): void {
    table.pick(group);
    const place = group[0]?.place;
    if (place) session.revealed = [place];
  }
</script>

{#each groups as [key, group] (key)}
  {const where = $derived(group[0] ? capitalised(writeWhereabouts(table.state, group[0])) : '')}
  <div role="group" aria-label={where}>
    <button
      type="button"
      class="eyebrow truncate where"
      onclick={() => pickGroup(group)}
      {@attach tooltip('Act with this group')}
    >
      {where}
    </button>
    {#each group as who (who.id)}
      {const full = $derived(soulcoreOf(who.pools))}
      {const points = $derived(pointsWord(table.state.map, who))}
      {const keys = $derived(keysHeldBy(table.state, [who]))}
      <div class="row">
        <div class="grow name">
          <Checkbox
            label={who.name}
            value={table.acting.includes(who)}
            disabled={who.deleted}
            onchange={() => table.toggle(who)}
          />
        </div>
        <button
          type="button"
          class="row soulcore"
          aria-label="{who.name}: {points} {who.soulcore}/{full}"
          onclick={() => act(adjustSoulcore(who, points))}
          {@attach tooltip(`${points}, from ${writePools(who.pools)}`)}
        >
          <span class="bar">
            <span
              class={{ low: who.soulcore * 3 <= full }}
              style:width="{(100 * who.soulcore) / (full || 1)}%"
            ></span>
          </span>
          <span class="points">
            <strong>{who.soulcore}</strong><span class="muted">/{full}</span>
          </span>
        </button>
        <MenuButton label="More for {who.name}" icon={Ellipsis} items={() => characterItems(who)} />
      </div>
      {#if who.split || keys.length + who.glitches.length > 0}
        <p class="small muted carried">
          {#if who.split}<span>{writePools(who.split)}</span>{/if}
          {#each keys as key (key)}<span>
              <KeyRound size={12} />{nameOf(table.state.map, key)}
            </span>{/each}
          {#each who.glitches as { name, text }, index (index)}
            <span class="glitch" {@attach tooltip(text)}><Zap size={12} />{name}</span>
          {/each}
        </p>
      {/if}
    {/each}
  </div>
{/each}

<style>
  .where {
    display: block;
    max-width: 100%;
    &:hover {
      color: var(--accent);
    }
  }
  .name {
    overflow: hidden;
    white-space: nowrap;
  }
  .soulcore {
    flex: none;
    height: 24px;
    padding: 0 4px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
  }
  .points {
    min-width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .bar {
    width: 56px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
    span {
      display: block;
      height: 100%;
      background: var(--accent);
    }
    .low {
      background: var(--danger);
    }
  }
  .carried {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    padding-left: 22px;
    overflow-wrap: anywhere;
    span {
      display: flex;
      align-items: center;
      gap: 4px;
    }
  }
  .glitch {
    color: var(--warning);
  }
</style>

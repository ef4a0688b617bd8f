<!-- What ails a character, and what they have. With none of either, nothing. -->
<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Zap from '@lucide/svelte/icons/zap';
  import { nameOf } from '../../../shared/model/map';
  import { spendXp } from '../../../shared/play/actions/experience';
  import { isHurt, rollsLeft } from '../../../shared/play/actions/recovery';
  import { cypherLimitOf, cyphersOn } from '../../../shared/play/belongings';
  import { poolsLeft, trackOf, writePools } from '../../../shared/play/characters';
  import {
    isAlive,
    isInTheReal,
    keysHeldBy,
    marksOn,
    type Character,
  } from '../../../shared/play/state';
  import { capitalised, counted, joined } from '../../../shared/text/wording';
  import { dialogs } from '../../session/dialogs.svelte';
  import { tooltip } from '../../ui/tooltip';
  import { act } from '../acting';
  import { table } from '../table.svelte';
  import BelongingsDialog from './BelongingsDialog.svelte';

  const { who }: { who: Character } = $props();

  const game = $derived(table.state);
  const lives = $derived(isAlive(who));
  const rolls = $derived(rollsLeft(game, who).map(({ text }) => text));
  const [cyphers, limit] = $derived([cyphersOn(who), cypherLimitOf(game, who)]);
  const others = $derived(who.belongings.filter(({ kind }) => kind !== 'cypher').length);
  const carried = $derived(
    [cyphers > 0 && `${cyphers}/${limit} cyphers`, others > 0 && counted(others, 'item')]
      .filter(Boolean)
      .join(', '),
  );
  const TRACK_TIPS = {
    hale: '',
    impaired: 'Effort costs more, and high rolls add little.',
    debilitated: 'Can only move.',
    dead: '',
  };
</script>

<p class="small muted">
  {#if lives && who.steps > 0}
    <span class="ill" {@attach tooltip(TRACK_TIPS[trackOf(who)])}>{capitalised(trackOf(who))}</span>
  {/if}
  {#if lives && isHurt(who) && isInTheReal(game.map, who)}<span>
      {writePools(poolsLeft(who))}
    </span>{/if}
  {#each lives ? marksOn(game, who, 'wound') : [] as { id, name, damage } (id)}
    <span class="ill" {@attach tooltip(name)}>{damage} a round</span>
  {/each}
  {#each who.glitches as { name, text }, index (index)}
    <span class="glitch" {@attach tooltip(text)}><Zap size={12} />{name}</span>
  {/each}
  {#if lives && isHurt(who) && who.recovery && !game.fights.size}
    <span {@attach tooltip(rolls.length > 0 ? `After rests of ${joined(rolls)}` : '')}>
      {counted(rolls.length, 'recovery', 'recoveries')} left
    </span>
  {/if}
  {#each keysHeldBy(game, [who]) as key (key)}
    <span><KeyRound size={12} />{nameOf(game.map, key)}</span>
  {/each}
  {#if carried}
    <button
      type="button"
      class={{ ill: cyphers > limit }}
      aria-label="{who.name} carries {carried}"
      onclick={() => dialogs.open(BelongingsDialog, { id: who.id })}
    >
      <Backpack size={12} />{carried}
    </button>
  {/if}
  {#if who.xp > 0}
    <button type="button" aria-label="{who.name}: {who.xp} XP" onclick={() => act(spendXp(who))}>
      {who.xp} XP
    </button>
  {/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    padding-left: 22px;
    overflow-wrap: anywhere;
    > * {
      display: flex;
      align-items: center;
      gap: 4px;
    }
  }
  button {
    min-height: 24px;
    margin-block: -3px;
    &:hover {
      color: var(--accent);
    }
  }
  .glitch {
    color: var(--warning);
  }
  .ill {
    color: var(--danger);
    font-weight: 600;
  }
</style>

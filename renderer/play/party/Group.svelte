<!-- Those who are together. In a fight they stand in its order, round their foes. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Swords from '@lucide/svelte/icons/swords';
  import { writeSpan } from '../../../shared/play/clock';
  import {
    creaturesAt,
    endFight,
    foesAt,
    nextRound,
    startFight,
  } from '../../../shared/play/fight/rounds';
  import { timeInHand } from '../../../shared/play/passing-time';
  import { writeWhereabouts } from '../../../shared/play/recap';
  import { isAlive, type Character } from '../../../shared/play/state';
  import type { Action } from '../../../shared/play/turn';
  import { capitalised } from '../../../shared/text/wording';
  import { session } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import { tooltip } from '../../ui/tooltip';
  import { act } from '../acting';
  import { fightItems } from '../menu-items';
  import { table } from '../table.svelte';
  import CharacterRow from './CharacterRow.svelte';
  import FoeRow from './FoeRow.svelte';

  const { group }: { group: Character[] } = $props();

  const game = $derived(table.state);
  const where = $derived(group[0] ? capitalised(writeWhereabouts(game, group[0])) : '');
  const place = $derived(group.find(isAlive)?.place);
  const fight = $derived(place && game.fights.get(place));
  const foes = $derived(place && fight ? foesAt(game, place) : []);
  const first = $derived(group.filter(({ id }) => !fight || fight.first.includes(id)));
  const inHand = $derived(place ? timeInHand(group) : 0);

  function pick(): void {
    table.pick(group.filter(isAlive));
    session.select([]);
    if (group[0]?.place) session.revealed = [group[0].place];
  }

  function actAsGroup(action: Action): void {
    pick();
    act(action);
  }
</script>

<div role="group" aria-label={where}>
  <div class="row heading">
    <button
      type="button"
      class="eyebrow truncate grow"
      onclick={pick}
      {@attach tooltip(place ? 'Act with this group' : '')}
    >
      {fight ? `Round ${fight.round}, ${where}` : where}
    </button>
    {#if fight}
      <Button small onclick={() => actAsGroup(foes.length > 0 ? nextRound : endFight)}>
        {foes.length > 0 ? 'Next round' : 'End the fight'}
      </Button>
      <MenuButton label="More for the fight" icon={Ellipsis} items={() => fightItems(actAsGroup)} />
    {:else if place && creaturesAt(game, place).length > 0}
      <Button small icon={Swords} onclick={() => actAsGroup(startFight)}>Fight</Button>
    {/if}
  </div>
  {#if inHand > 0}
    <p
      class="small muted"
      {@attach tooltip('The others have used this time. The clock waits until this group has too.')}
    >
      {writeSpan(inHand)} in hand
    </p>
  {/if}
  {#each first as who (who.id)}<CharacterRow {who} {fight} />{/each}
  {#if place && fight}
    {#each foes as foe (`${foe.occupant} ${foe.member}`)}<FoeRow {foe} {place} {fight} />{/each}
    {#each group.filter((who) => !first.includes(who)) as who (who.id)}
      <CharacterRow {who} {fight} />
    {/each}
  {/if}
</div>

<style>
  .heading {
    gap: 2px;
  }
  .eyebrow:hover {
    color: var(--accent);
  }
</style>

<script lang="ts">
  import { playthroughSteps, type Playthrough } from '../../shared/analysis/playthrough';
  import type { Steps } from '../../shared/analysis/steps';
  import { totalDamage } from '../../shared/analysis/tolls';
  import { tripSteps, type Trip } from '../../shared/analysis/trip';
  import type { FrameId } from '../../shared/model/ids';
  import type { AtlasMap } from '../../shared/model/map';
  import ElementLink from '../elements/ElementLink.svelte';
  import ElementPicker from '../elements/ElementPicker.svelte';
  import { inSlices } from '../session/in-slices';
  import { session } from '../session/session.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Section from '../ui/Section.svelte';
  import OpeningRow from './OpeningRow.svelte';
  import RouteFinder from './RouteFinder.svelte';
  import Rows from './Rows.svelte';
  import Verdict from './Verdict.svelte';

  interface Played {
    map: AtlasMap;
    playthrough: Playthrough;
    goal: FrameId | undefined;
    trip: Trip;
  }

  const TOLL_WORDS = {
    soulstealing: 'to soulstealing at',
    hazard: 'unless a defense roll succeeds, from the hazard at',
    conduit: 'from the damaged conduit',
    quality: 'for each round in',
  };

  let chosenGoal: FrameId | undefined = $state();
  let played: Played | undefined = $state.raw();

  function* play(map: AtlasMap, chosen: FrameId | undefined): Steps<Played> {
    const playthrough = yield* playthroughSteps(map);
    const { goals } = playthrough;
    const goal = (goals.find(({ frame }) => frame === chosen) ?? goals[0])?.frame;
    yield;
    return { map, playthrough, goal, trip: yield* tripSteps(map, goal) };
  }

  $effect(() => inSlices(play(session.shownMap, chosenGoal), (result) => (played = result)));
</script>

{#if played}
  {const { map, playthrough, goal, trip } = $derived(played)}
  {const byKeys = $derived(playthrough.openings.filter((opening) => !opening.bypassOnly))}
  {const byBypass = $derived(playthrough.openings.filter((opening) => opening.bypassOnly))}
  <div class="playthrough">
    <div class="stack top">
      {#if playthrough.goals.length > 1}
        <ElementPicker
          {map}
          collections={['frames']}
          label="Goal"
          value={goal}
          filter={(id) => map.frames[id]?.goal === true}
          onchange={(id) => (chosenGoal = id)}
        />
      {/if}
      <Verdict {playthrough} {goal} {trip} />
    </div>
    <Section title="Route" open><RouteFinder {map} /></Section>
    <Section title="The order of keys" open>
      <Rows items={byKeys} none="Nothing opens without a bypass.">
        {#snippet row(opening)}<OpeningRow {map} {opening} />{/snippet}
      </Rows>
    </Section>
    <Section title="Open only by bypassing" open>
      <Rows items={byBypass} none="No lock has to be bypassed.">
        {#snippet row(opening)}<OpeningRow {map} {opening} />{/snippet}
      </Rows>
    </Section>
    <Section title="Points of no return" open>
      <Rows items={playthrough.pointsOfNoReturn} none="Every step can be retraced.">
        {#snippet row({ via, from, to, strands })}
          <ElementLink id={via} />: no way back{#if to}&nbsp;from <ElementLink
              id={to}
            />{/if}{#if from}&nbsp;to <ElementLink id={from} />{/if}{strands
            ? ', and no way out'
            : ''}.
        {/snippet}
      </Rows>
    </Section>
    <Section title="Damage on the way" open>
      {#if trip.tolls.length > 0}
        <p class="small">
          <strong>At least {totalDamage(trip.tolls)}</strong> by the gentlest way {goal
            ? 'to the goal and home'
            : 'through'}, before Armor, bypasses and defense rolls.
        </p>
      {/if}
      <Rows items={trip.tolls} none="The map forces none on them.">
        {#snippet row({ at, cause, damage })}
          <strong>{damage}</strong> {TOLL_WORDS[cause]} <ElementLink id={at} />
        {/snippet}
      </Rows>
    </Section>
  </div>
{:else}
  <EmptyState title="Playing it through…" />
{/if}

<style>
  .playthrough {
    padding: 12px 12px 16px;
  }
  .top {
    margin-bottom: 12px;
  }
</style>

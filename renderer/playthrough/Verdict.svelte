<script lang="ts">
  import type { Playthrough } from '../../shared/analysis/playthrough';
  import { writeCost } from '../../shared/analysis/routes';
  import type { Trip } from '../../shared/analysis/trip';
  import type { FrameId } from '../../shared/model/ids';
  import ElementLink from '../elements/ElementLink.svelte';
  import ElementLinks from '../elements/ElementLinks.svelte';
  import Answer from './Answer.svelte';

  interface Props {
    playthrough: Playthrough;
    goal: FrameId | undefined;
    trip: Trip;
  }
  const { playthrough, goal, trip }: Props = $props();
  const { waysIn, waysOut, goals, stranded } = $derived(playthrough);
  const reached = $derived(goals.some((one) => one.frame === goal && one.reached));
  const yes = $derived(trip.there?.bypassed.length ? 'By a bypass' : 'Yes');
  const goalStrands = $derived(goals.some((one) => one.frame === goal && one.stranded));
  const getsHome = $derived(waysOut.length > 0 && !goalStrands);
</script>

<div class="card stack">
  <Answer question="Can they get in?" answer={waysIn.length > 0 ? 'Yes' : 'No'}>
    {#if waysIn.length > 0}
      By <ElementLinks ids={waysIn} />.
    {:else}
      Add a vertice, or mark a frame as an entry.
    {/if}
  </Answer>
  <Answer question="Reach the goal?" answer={goal ? (reached ? yes : 'No') : 'No goal'}>
    {#if !goal}
      Select a frame and press G to make it the goal.
    {:else if trip.there}
      <ElementLink id={goal} />: with the keys they can fetch, {writeCost(trip.there)}.
    {:else}
      <ElementLink id={goal} /> {reached ? 'is reached only by being thrown there.' : 'is cut off.'}
    {/if}
  </Answer>
  <Answer
    question="Get home?"
    answer={getsHome ? (stranded.length > 0 ? 'Not always' : 'Yes') : 'No'}
  >
    {const exit = $derived(
      goal && getsHome && trip.home?.passages.findLast(({ way }) => !way.real),
    )}
    {#if exit && trip.home}
      By <ElementLink id={exit.via} />: from the goal, {writeCost(trip.home)}.
    {:else if getsHome}
      By <ElementLinks ids={waysOut} />.
    {:else if waysOut.length === 0}
      No working way out can be reached.
    {/if}
    {#if stranded.length > 0 && waysOut.length > 0}
      They would be stranded in <ElementLinks ids={stranded} />.
    {/if}
  </Answer>
</div>

<style>
  div {
    padding: 12px;
  }
</style>

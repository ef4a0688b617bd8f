<script lang="ts">
  import { describeElement } from '../../../shared/describe/describe';
  import { factsAbout, writeMarks } from '../../../shared/describe/fact';
  import type { PlaceId } from '../../../shared/model/ids';
  import { findElement, nameOf } from '../../../shared/model/map';
  import { placeAt } from '../../../shared/play/actions/travel';
  import { playersNumber } from '../../../shared/play/as-left';
  import { writeSpan } from '../../../shared/play/clock';
  import { frameAt } from '../../../shared/play/state';
  import { SECONDS } from '../../../shared/rules/durations';
  import { timeFactorAt } from '../../../shared/rules/frame-time';
  import { levelOfPlace, writeDifficulty } from '../../../shared/rules/levels';
  import { capitalised } from '../../../shared/text/wording';
  import { inPlane } from '../../../shared/views/in-plane';
  import { session } from '../../session/session.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import { act } from '../acting';
  import FactLines from '../FactLines.svelte';
  import { table } from '../table.svelte';
  import Ventures from '../Ventures.svelte';
  import Contents from './Contents.svelte';
  import Exits from './Exits.svelte';
  import GettingThere from './GettingThere.svelte';
  import Told from './Told.svelte';

  const { place }: { place: PlaceId } = $props();

  const isHere = $derived(place === table.partyPlace);
  const map = $derived(inPlane(table.state.map, session.plane));
  const stockName = $derived(nameOf(table.state.map, place));
  const frame = $derived(frameAt(map, place));
  const element = $derived(findElement(map, place));
  const { facts, sides } = $derived(
    element ? describeElement(map, element) : { facts: [], sides: [] },
  );
  const theirNumber = $derived(frame && playersNumber(table.state, frame.id));
  const marks = $derived(
    [writeMarks(facts), theirNumber && `number ${theirNumber} on their map`]
      .filter(Boolean)
      .join(', '),
  );
  const qualities = $derived(factsAbout(facts, 'quality'));
  const dangers = $derived(factsAbout(facts, 'hazard'));
  const scenery = $derived(facts.filter(({ forPlayers, topic }) => forPlayers && topic !== 'mark'));
  const cued = $derived(factsAbout(facts, 'read-aloud').filter(({ forPlayers }) => !forPlayers));
  const notes = $derived(
    factsAbout(facts, 'prose', 'detail', 'lock', 'ruleset').filter(({ forPlayers }) => !forPlayers),
  );
  const timeFactor = $derived(timeFactorAt(map, place));
  const node = $derived(frame?.node && map.nodes[frame.node]);
  const ofNode = $derived(
    node
      ? factsAbout(describeElement(map, node).facts, 'read-aloud', 'prose', 'detail', 'ruleset')
      : [],
  );
</script>

<article class="stack" aria-label={isHere ? 'Current frame' : stockName}>
  <header class="row">
    <h2 class="grow">
      {#if frame}<span class="muted">{frame.number}</span>{/if}
      {stockName}
      {#if nameOf(map, place) !== stockName}<span class="muted">({nameOf(map, place)})</span>{/if}
    </h2>
    <Badge tone="accent">{writeDifficulty(levelOfPlace(map, place))}</Badge>
  </header>
  {#if marks}<p class="small muted">{capitalised(marks)}</p>{/if}
  {#if frame && !isHere}<GettingThere {frame} />{/if}
  <FactLines facts={[...scenery, ...cued]} />
  {#if qualities.length > 0}
    <div class="quality">
      <FactLines facts={qualities} />
      {#if timeFactor !== 1}
        <p class="small">
          <span class="muted">The clock</span>
          A minute here takes {writeSpan(SECONDS.minute * timeFactor)} outside.
        </p>
      {/if}
    </div>
  {/if}
  {#if dangers.length > 0}
    <div class="row">
      <div class="grow"><FactLines facts={dangers} /></div>
      {#if isHere && frame?.ejects}
        {const { to } = $derived(frame.ejects)}
        <Button small onclick={() => act(placeAt(to))}>Eject</Button>
      {/if}
    </div>
  {/if}
  <FactLines facts={notes} />
  <Told description={{ facts: [], sides }} />
  <Contents {place} />
  <Ventures {place} />
  <Exits {place} />
  {#if node && ofNode.length > 0}
    <Section title="About {nameOf(map, node.id)}" open><FactLines facts={ofNode} /></Section>
  {/if}
</article>

<style>
  .quality {
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
</style>

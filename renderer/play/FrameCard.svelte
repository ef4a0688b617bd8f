<script lang="ts">
  import { describeElement } from '../../shared/describe/describe';
  import { factsAbout, writeMarks } from '../../shared/describe/fact';
  import { isIdOf, type PlaceId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import { placeAt } from '../../shared/play/actions/travel';
  import { exitsOf } from '../../shared/play/exits';
  import { frameAt } from '../../shared/play/state';
  import { levelOfPlace, writeDifficulty } from '../../shared/rules/levels';
  import { capitalised } from '../../shared/text/wording';
  import { inPlane } from '../../shared/views/in-plane';
  import { session } from '../session/session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import { act } from './acting';
  import Contents from './Contents.svelte';
  import ExitRow from './ExitRow.svelte';
  import FactLines from './FactLines.svelte';
  import { table } from './table.svelte';

  const { place }: { place: PlaceId } = $props();

  /** A hub can have thousands. The rest are reached by clicking the map. */
  const EXITS_SHOWN = 40;

  const map = $derived(inPlane(table.state.map, session.plane));
  const stockName = $derived(nameOf(table.state.map, place));
  const frame = $derived(frameAt(map, place));
  const element = $derived(isIdOf('nodes', place) ? map.nodes[place] : frame);
  const level = $derived(writeDifficulty(levelOfPlace(map, place)));
  const exits = $derived(exitsOf(table.state.map, place));
  const facts = $derived(element ? describeElement(map, element).facts : []);
  const qualities = $derived(factsAbout(facts, 'quality'));
  const dangers = $derived(factsAbout(facts, 'hazard'));
  const scenery = $derived(facts.filter(({ forPlayers, topic }) => forPlayers && topic !== 'mark'));
  const cued = $derived(factsAbout(facts, 'read-aloud').filter(({ forPlayers }) => !forPlayers));
  const notes = $derived(
    factsAbout(facts, 'prose', 'detail', 'ruleset').filter(({ forPlayers }) => !forPlayers),
  );
  const node = $derived(frame?.node && map.nodes[frame.node]);
  const ofNode = $derived(
    node
      ? factsAbout(describeElement(map, node).facts, 'read-aloud', 'prose', 'detail', 'ruleset')
      : [],
  );
</script>

<article class="stack" aria-label="Current frame">
  <header class="row">
    <h2 class="grow">
      {#if frame}<span class="muted">{frame.number}</span>{/if}
      {stockName}
      {#if nameOf(map, place) !== stockName}<span class="muted">({nameOf(map, place)})</span>{/if}
    </h2>
    <Badge tone="accent">{level}</Badge>
  </header>
  {#if writeMarks(facts)}<p class="small muted">{capitalised(writeMarks(facts))}</p>{/if}
  <FactLines facts={[...scenery, ...cued]} />
  {#if qualities.length > 0}
    <div class="row quality">
      <div class="grow"><FactLines facts={qualities} /></div>
    </div>
  {/if}
  {#if dangers.length > 0}
    <div class="row">
      <div class="grow"><FactLines facts={dangers} /></div>
      {#if frame?.ejects}
        {const { to } = $derived(frame.ejects)}
        <Button small onclick={() => act(placeAt(to))}>Eject</Button>
      {/if}
    </div>
  {/if}
  <Contents {place} />
  <ul class="plain-list" aria-label="Exits">
    {#each exits.slice(0, EXITS_SHOWN) as exit (exit.key)}<ExitRow {exit} />{:else}
      <li class="muted">No way leads out of here.</li>
    {/each}
    {#if exits.length > EXITS_SHOWN}<li class="muted">
        And {exits.length - EXITS_SHOWN} more: click a frame on the map.
      </li>{/if}
  </ul>
  {#if notes.length > 0}
    <h3 class="eyebrow">Notes</h3>
    <FactLines facts={notes} />
  {/if}
  {#if node && ofNode.length > 0}
    <Section title="About {nameOf(map, node.id)}"><FactLines facts={ofNode} /></Section>
  {/if}
</article>

<style>
  article {
    gap: 8px;
    padding: 10px 0 12px;
    border-top: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-large);
  }
  .quality {
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--warning-soft);
  }
  ul {
    display: grid;
    gap: 5px;
  }
</style>

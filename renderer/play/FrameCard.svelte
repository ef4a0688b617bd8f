<script lang="ts">
  import { isIdOf, type PlaceId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import { endureRound } from '../../shared/play/actions/things';
  import { placeAt } from '../../shared/play/actions/travel';
  import { exitsOf } from '../../shared/play/exits';
  import { frameAt } from '../../shared/play/state';
  import { levelOfPlace, writeDifficulty } from '../../shared/rules/levels';
  import { qualitiesOf } from '../../shared/rules/places';
  import { inPlane } from '../../shared/views/in-plane';
  import { session } from '../session/session.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { act } from './acting';
  import Contents from './Contents.svelte';
  import ExitRow from './ExitRow.svelte';
  import { table } from './table.svelte';

  const { place }: { place: PlaceId } = $props();

  /** A hub can have thousands. The rest are reached by clicking the map. */
  const EXITS_SHOWN = 40;

  const map = $derived(inPlane(table.state.map, session.plane));
  const stockName = $derived(nameOf(table.state.map, place));
  const frame = $derived(frameAt(map, place));
  const element = $derived(isIdOf('nodes', place) ? map.nodes[place] : frame);
  const level = $derived(writeDifficulty(levelOfPlace(map, place)));
  const qualities = $derived(frame ? qualitiesOf(map, frame) : (element?.qualities ?? []));
  const exits = $derived(exitsOf(table.state.map, place));
  const scenery = $derived([frame?.environment, ...(frame?.features ?? [])].filter(Boolean));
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
  {#if element?.readAloud}<blockquote><Markdown text={element.readAloud} /></blockquote>{/if}
  {#each scenery as line, index (index)}<p class="muted">{line}</p>{/each}
  {#if qualities.length > 0}
    <div class="quality">
      {#each qualities as { text, kind, condition }, index (index)}
        <p><strong>Quality</strong> {text || kind}{condition && ` (${condition})`}</p>
      {/each}
      <p class="row small">
        <span class="grow">Intellect {level} ignores it for a round</span>
        {#if frame && qualities.some(({ damage }) => damage)}
          <Button small onclick={() => act(endureRound)}>Endure</Button>
        {/if}
      </p>
    </div>
  {/if}
  {#if frame?.countdown}<p><strong>Countdown</strong> {frame.countdown}</p>{/if}
  {#if frame?.ejects}
    {const { to, when } = $derived(frame.ejects)}
    <p class="row">
      <span class="grow"><strong>Ejects</strong> to {nameOf(table.state.map, to)} {when}</span>
      <Button small onclick={() => act(placeAt(to))}>Eject</Button>
    </p>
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
  {#if element?.notes}
    <div>
      <h3 class="eyebrow">Notes</h3>
      <Markdown text={element.notes} />
    </div>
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
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-style: italic;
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

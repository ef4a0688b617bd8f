<script lang="ts">
  import { writeTrap } from '../../shared/analysis/proof/wording';
  import { glimpseOf } from '../../shared/describe/glimpse';
  import { workedOut } from '../../shared/describe/worked-out';
  import { explorableEnd } from '../../shared/generate/explore';
  import type { Size } from '../../shared/geometry/boxes';
  import type { Point } from '../../shared/geometry/points';
  import { isIdOf, type ElementId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import type { Depiction } from '../../shared/scene/marks';
  import { NOTATION_WORDS, type Notation } from '../../shared/scene/notation';
  import GlimpseLines from '../elements/GlimpseLines.svelte';
  import { problems } from '../session/problems.svelte';
  import { session } from '../session/session.svelte';
  import { stage } from './stage.svelte';

  interface Props {
    id: ElementId;
    /** As it is drawn, so that its symbols can be put into words. */
    depiction: Depiction | undefined;
    at: Point;
    within: Size;
  }
  const { id, depiction, at, within }: Props = $props();

  const DELAY_MS = 550;
  const MOST_FACTS = 7;
  /** The card says these in other ways. */
  const PLAIN: Notation[] = [
    'level',
    'conduit',
    'key',
    'carriedKey',
    'creature',
    'item',
    'quality',
  ];
  let shown = $state(false);
  let size = $state({ width: 0, height: 0 });
  const groups = $derived(
    workedOut(session.shownMap, id)
      .slice(0, 2)
      .map(({ title, facts }) => ({
        title,
        facts: facts.filter(({ minor }) => !minor).slice(0, MOST_FACTS),
      })),
  );

  const symbols = $derived(
    new Set(
      depiction?.notations
        .filter((each) => !PLAIN.includes(each))
        .map((each) => NOTATION_WORDS[each]),
    ),
  );
  const glimpse = $derived(glimpseOf(session.shownMap, id));

  const conduit = $derived(isIdOf('conduits', id) ? session.map.conduits[id] : undefined);
  const isExplorable = $derived(stage.editable && conduit && explorableEnd(conduit) >= 0);

  function beside(point: number, length: number, room: number): number {
    return Math.max(4, point + 18 + length < room ? point + 18 : point - 12 - length);
  }

  $effect(() => {
    const timer = setTimeout(() => (shown = true), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown && groups.length + symbols.size + glimpse.texts.length + glimpse.contents.length > 0}
  <div
    role="tooltip"
    bind:offsetWidth={size.width}
    bind:offsetHeight={size.height}
    style:left="{beside(at.x, size.width, within.width)}px"
    style:top="{beside(at.y, size.height, within.height)}px"
  >
    <strong class="truncate">{nameOf(session.shownMap, id)}</strong>
    {#if symbols.size > 0}<span>{[...symbols].join(' · ')}</span>{/if}
    {#each problems.byElement.get(id)?.slice(0, 2) ?? [] as { message }, index (index)}
      <p>{message}</p>
    {/each}
    {#each problems.traps.get(id)?.slice(0, 2) ?? [] as trap, index (index)}
      <p><strong>Trap.</strong> {writeTrap(session.shownMap, trap)}</p>
    {/each}
    <GlimpseLines {glimpse} />
    {#each groups as { title, facts }, group (group)}
      {#if title}<span class="muted truncate title">{title}</span>{/if}
      <dl>
        {#each facts as { label, value }, index (index)}
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    {/each}
    {#if isExplorable}<span class="muted title">
        Click its ? to generate what lies beyond.
      </span>{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    width: max-content;
    max-width: 310px;
    padding: 8px 10px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: var(--text-small);
    pointer-events: none;
  }
  .title {
    padding-top: 3px;
    border-top: 1px solid var(--border);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 10px;
  }
  dl,
  dd,
  p {
    margin: 0;
  }
  p {
    color: var(--warning);
  }
</style>

<script lang="ts">
  import type { Point } from '../../shared/model/fields';
  import type { ElementId } from '../../shared/model/ids';
  import { nameOf } from '../../shared/model/map';
  import { figuresOf } from '../../shared/rules/figures/figures-of';
  import { problems } from '../problems/problems.svelte';
  import { session } from '../session/session.svelte';
  import type { Size } from './camera';

  interface Props {
    id: ElementId;
    at: Point;
    within: Size;
  }
  const { id, at, within }: Props = $props();

  const DELAY_MS = 550;
  const MOST_FIGURES = 7;
  let shown = $state(false);
  let size = $state({ width: 0, height: 0 });
  const groups = $derived(
    figuresOf(session.shownMap, id)
      .map(({ title, figures }) => ({
        title,
        figures: figures.filter(({ minor }) => !minor).slice(0, MOST_FIGURES),
      }))
      .slice(0, 2),
  );

  function beside(point: number, length: number, room: number): number {
    return Math.max(4, point + 18 + length < room ? point + 18 : point - 12 - length);
  }

  $effect(() => {
    const timer = setTimeout(() => (shown = true), DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown && groups.length > 0}
  <div
    role="tooltip"
    bind:offsetWidth={size.width}
    bind:offsetHeight={size.height}
    style:left="{beside(at.x, size.width, within.width)}px"
    style:top="{beside(at.y, size.height, within.height)}px"
  >
    <strong class="truncate">{nameOf(session.shownMap, id)}</strong>
    {#each problems.byElement.get(id)?.slice(0, 2) ?? [] as { message }, index (index)}
      <p>{message}</p>
    {/each}
    {#each groups as { title, figures }, group (group)}
      {#if title}<span class="muted truncate title">{title}</span>{/if}
      <dl>
        {#each figures as { label, value }, index (index)}
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    {/each}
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

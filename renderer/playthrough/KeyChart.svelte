<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import LogIn from '@lucide/svelte/icons/log-in';
  import type { ChartEntry, KeyChart } from '../../shared/analysis/proof/key-chart';
  import { groupBy } from '../../shared/base/group-by';
  import { collectionOf, isIdOf } from '../../shared/model/ids';
  import { ELEMENT_ICONS } from '../elements/element-options';
  import ElementLink from '../elements/ElementLink.svelte';
  import ElementLinks from '../elements/ElementLinks.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';

  const { chart }: { chart: KeyChart } = $props();

  const PAGE = 20;
  /** Deeper than this, the panel has no room to indent. */
  const DEEPEST = 7;

  let most = $state(PAGE);
  /** Each hangs from the last thing that it comes after. */
  const below = $derived(groupBy(chart.entries.slice(0, most), ({ after }) => [after.at(-1)]));
</script>

{#snippet branches(parent: ChartEntry | undefined, depth: number)}
  {const entries = $derived(below.get(parent) ?? [])}
  {#if entries.length > 0}
    <ul class={['plain-list', { flat: depth > DEEPEST }]}>
      {#each entries as entry (entry.id)}
        {const { id, after, optional, bypass } = $derived(entry)}
        {const Glyph = $derived(isIdOf('frames', id) ? Flag : ELEMENT_ICONS[collectionOf(id)])}
        {const others = $derived(depth > DEEPEST ? after : after.slice(0, -1))}
        <li>
          <p>
            <span class={['chip', { optional, goal: isIdOf('frames', id) }]}>
              <Glyph size={13} /><ElementLink {id} />
            </span>
            {#if isIdOf('frames', id)}<span class="muted">goal</span>{/if}
            {#if optional}<span class="muted">optional</span>{/if}
            {#if bypass}<Badge tone="warning">by a bypass</Badge>{/if}
            {#if others.length > 0}
              <span class="muted">
                {depth > DEEPEST ? 'after' : 'also needs'}
                <ElementLinks ids={others.map((each) => each.id)} most={3} />
              </span>
            {/if}
          </p>
          {@render branches(entry, depth + 1)}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#if chart.entries.length > 0}
  <div class="small">
    <p><span class="chip muted"><LogIn size={13} />The way in</span></p>
    {@render branches(undefined, 0)}
  </div>
{/if}
{#if chart.entries.length > most}
  <Button small variant="ghost" onclick={() => (most += PAGE)}>
    Show more ({(chart.entries.length - most).toLocaleString('en')} left)
  </Button>
{/if}
{#if chart.idleKeys.length > 0}
  <p class="small">
    <span class="muted">Needed for nothing:</span>
    <ElementLinks ids={chart.idleKeys} />
  </p>
{/if}
{#if chart.idleLocks.length > 0}
  <p class="small">
    <span class="muted">Locks that can be walked round:</span>
    <ElementLinks ids={chart.idleLocks} />
  </p>
{/if}

<style>
  div p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    min-height: 22px;
    padding: 0 8px 0 6px;
    border: 1px solid var(--border-strong);
    border-radius: 11px;
    :global(svg) {
      flex: none;
    }
  }
  .optional {
    border-style: dashed;
  }
  .goal {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  ul:not(.flat) {
    margin-left: 12px;
    > li {
      padding-left: 11px;
      /* The stem runs past each branch but the last, and an elbow joins each to it. */
      &:not(:last-child) {
        box-shadow: inset 1px 0 var(--border-strong);
      }
      &::before {
        position: absolute;
        top: 0;
        left: 0;
        width: 11px;
        height: 17px;
        border: solid var(--border-strong);
        border-width: 0 0 1px 1px;
        content: '';
      }
    }
  }
  li {
    position: relative;
    padding-top: 5px;
  }
</style>

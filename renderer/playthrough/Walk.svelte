<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { idOfPlace } from '../../shared/analysis/graph';
  import type { Stride } from '../../shared/analysis/proof/walk';
  import { strideName, writeGains, writeMeans } from '../../shared/describe/walkthrough';
  import { clamp } from '../../shared/geometry/points';
  import { isIdOf, type ElementId } from '../../shared/model/ids';
  import type { AtlasMap } from '../../shared/model/map';
  import { counted } from '../../shared/text/wording';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { routePicker } from './route-picker.svelte';

  const { map, strides }: { map: AtlasMap; strides: readonly Stride[] } = $props();

  /** So many are listed round the one in hand, so that a long walk does not bury the rest of the panel. */
  const LISTED = 7;

  let chosen: number | undefined = $state();
  const at = $derived(chosen === undefined ? undefined : Math.min(chosen, strides.length - 1));
  const first = $derived(clamp((at ?? 0) - 3, 0, Math.max(0, strides.length - LISTED)));
  const listed = $derived(strides.slice(first, first + LISTED));

  /** A frame that stands in for a link is no part of the move. */
  function elementsOf({ move: { via, from, to } }: Stride): ElementId[] {
    const place = idOfPlace(to) ?? idOfPlace(from);
    return [...(isIdOf('frames', via) ? [] : [via]), ...(place ? [place] : [])];
  }

  function stepTo(index: number): void {
    chosen = clamp(index, 0, strides.length - 1);
    const stride = strides[chosen];
    if (stride) session.revealed = elementsOf(stride);
  }

  $effect(() => {
    const stride = at === undefined ? undefined : strides[at];
    routePicker.walked = stride ? elementsOf(stride) : [];
    return () => (routePicker.walked = []);
  });

  // One thing is lit at a time: a route that is picked takes over.
  $effect(() => {
    void [session.loads, routePicker.from, routePicker.to];
    chosen = undefined;
  });
</script>

<div class="row bar">
  <span class="grow small muted" role="status">
    {at === undefined ? counted(strides.length, 'move') : `Move ${at + 1} of ${strides.length}`}
  </span>
  {#if at !== undefined}
    <IconButton small icon={X} label="Stop stepping" onclick={() => (chosen = undefined)} />
    <IconButton
      small
      icon={ChevronLeft}
      label="Previous move"
      aria-disabled={at === 0}
      onclick={() => stepTo(at - 1)}
    />
  {/if}
  <Button
    small
    icon={ChevronRight}
    aria-disabled={at === strides.length - 1}
    onclick={() => stepTo((at ?? -1) + 1)}
  >
    {at === undefined ? 'Step through' : 'Next'}
  </Button>
</div>
<ol class="plain-list small">
  {#each listed as stride, offset (first + offset)}
    {const index = $derived(first + offset)}
    {const means = $derived(writeMeans(map, stride).join(', '))}
    {const gains = $derived(writeGains(map, stride).join(', '))}
    <li>
      <button
        type="button"
        aria-current={index === at ? 'step' : undefined}
        onclick={() => stepTo(index)}
      >
        <span class="muted number">{index + 1}</span>
        <span>
          {strideName(map, stride)}
          {#if means}<span class={stride.bypassed.length > 0 ? 'bypass' : 'muted'}>
              {means}
            </span>{/if}
          {#if gains}<strong>{gains}</strong>{/if}
        </span>
      </button>
    </li>
  {/each}
  {#if first + LISTED < strides.length}
    <li>
      <button type="button" class="muted" onclick={() => stepTo(first + LISTED)}>
        <span></span>
        <span>{strides.length - first - LISTED} more</span>
      </button>
    </li>
  {/if}
</ol>

<style>
  .bar {
    gap: 4px;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(18px, auto) minmax(0, 1fr);
    gap: 8px;
    width: 100%;
    padding: 2px 6px;
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
    &:hover {
      background: var(--hover);
    }
    &[aria-current] {
      background: var(--accent-soft);
    }
    span > * {
      margin-left: 3px;
    }
  }
  .number {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  strong {
    color: var(--accent);
  }
  .bypass {
    color: var(--warning);
  }
</style>

<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { collectionOf, isA, type ElementId } from '../../shared/model/ids';
  import { findElement, isThing } from '../../shared/model/map';
  import { kindWord } from '../../shared/model/real-world';
  import { frameLevel } from '../../shared/rules/levels';
  import { problems } from '../session/problems.svelte';
  import { session } from '../session/session.svelte';
  import Badge from '../ui/Badge.svelte';
  import { tooltip } from '../ui/tooltip';
  import { ELEMENT_ICONS } from './element-options';
  import { nameSeenFrom } from './exit-name';

  /** `here` is the place in whose list it stands. */
  const { id, here }: { id: ElementId; here: ElementId | undefined } = $props();
  const element = $derived(findElement(session.shownMap, id));
  const Glyph = $derived(ELEMENT_ICONS[collectionOf(id)]);
  const problem = $derived(problems.byElement.get(id)?.[0]);
</script>

{#if element}
  <span class="visually-hidden">{kindWord(session.shownMap, id)}</span>
  <span class="mark small muted">
    {#if isA(element, 'frames')}{element.number}{:else}<Glyph size={14} />{/if}
  </span>
  <span class={['grow truncate', { node: isA(element, 'nodes') }]}>
    {nameSeenFrom(session.shownMap, id, here)}
  </span>
  {#if problem}
    <span
      class="mark {problem.severity}"
      role="img"
      aria-label={problem.severity}
      {@attach tooltip(problem.message)}
    >
      <TriangleAlert size={13} />
    </span>
  {/if}
  {#if isThing(element) && element.hidden}<span class="mark muted" role="img" aria-label="hidden">
      <EyeOff size={13} />
    </span>{/if}
  {#if isA(element, 'frames', 'occupants', 'items') && element.count > 1}<span class="small muted">
      ×{element.count}
    </span>{/if}
  {#if isA(element, 'barriers')}
    <span class="small muted">{element.state}</span>
  {:else if isA(element, 'nodes')}
    <Badge><span class="visually-hidden">level</span> {element.level}</Badge>
  {:else if isA(element, 'frames')}
    <span class={['small level', { set: element.level !== undefined }]}>
      <span class="visually-hidden">level</span>
      {frameLevel(session.shownMap, element.id)}
    </span>
  {/if}
{/if}

<style>
  .mark {
    display: flex;
    flex: none;
    justify-content: center;
    min-width: 16px;
  }
  .warning {
    color: var(--warning);
  }
  .error {
    color: var(--danger);
  }
  .node {
    font-weight: 600;
  }
  .level {
    min-width: 18px;
    color: var(--muted);
    font-style: italic;
    text-align: center;
  }
  .set {
    color: var(--accent);
    font-style: normal;
    font-weight: 600;
  }
</style>

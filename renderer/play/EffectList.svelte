<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import X from '@lucide/svelte/icons/x';
  import type { Addition } from '../../shared/model/play/effects';
  import { findElement } from '../../shared/model/map';
  import { endEffect } from '../../shared/play/actions/time';
  import { add, elementsOf } from '../../shared/play/changes/add';
  import { subjectsOf } from '../../shared/play/changes/apply-change';
  import { isForever } from '../../shared/play/effects';
  import { followUp } from '../../shared/play/powers/follow-ups';
  import { writeTimeLeft } from '../../shared/play/recap';
  import type { Effect } from '../../shared/play/state';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { act } from './acting';
  import { table } from './table.svelte';

  const soonest = ({ until, menace }: Effect): number =>
    menace?.due ?? until ?? Number.MAX_SAFE_INTEGER;
  const effects = $derived(
    [...table.state.effects.values()]
      .filter(({ name }) => name)
      .sort((a, b) => soonest(a) - soonest(b)),
  );

  function show({ site, changes }: Effect): void {
    const ids = site ? [site.on] : changes.flatMap(subjectsOf);
    session.reveal(ids.filter((id) => findElement(table.state.map, id)));
  }

  function keepable({ changes: [change], until }: Effect): Addition | undefined {
    if (until !== undefined || change?.kind !== 'add') return undefined;
    return elementsOf(change).some(({ id }) => findElement(session.map, id)) ? undefined : change;
  }
</script>

<ul class="plain-list" aria-label="In effect">
  {#each effects as effect (effect.id)}
    {const addition = $derived(keepable(effect))}
    {const next = $derived(followUp(table.state, effect))}
    <li class="row">
      <button type="button" class="grow" onclick={() => show(effect)}>
        {effect.name}
        <span class="small">
          {isForever(effect) ? 'beyond restoring' : writeTimeLeft(table.state, effect)}
        </span>
      </button>
      {#if next}<Button small onclick={() => act(next)}>{next.title}</Button>{/if}
      {#if addition}<IconButton
          small
          icon={Pin}
          label="Keep in the design"
          onclick={() => session.dispatch(add(addition))}
        />{/if}
      {#if !isForever(effect)}
        <IconButton small icon={X} label="End it now" onclick={() => act(endEffect(effect))} />
      {/if}
    </li>
  {:else}
    <li class="muted">Lockouts and cyphers show here, with the time they have left.</li>
  {/each}
</ul>

<style>
  ul {
    padding: 6px 12px;
  }
  li {
    min-height: 28px;
    overflow-wrap: anywhere;
    & + li {
      border-top: 1px solid var(--border);
    }
  }
  button {
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 12px;
  }
  span {
    flex: none;
    color: var(--accent);
  }
</style>

<script lang="ts">
  import type { MapNode } from '../../shared/model/places';
  import { namesOf } from '../../shared/play/characters';
  import { writeSpan } from '../../shared/play/clock';
  import type { Character } from '../../shared/play/state';
  import {
    hasExit,
    holdDifficulty,
    isHolding,
    isTrapped,
    secondsDown,
    stepsLeft,
  } from '../../shared/play/ventures/layer-state';
  import {
    askInLayer,
    escapeLayer,
    forceEscape,
    holdOn,
    letOutOfLayer,
  } from '../../shared/play/ventures/layers';
  import { writeDifficulty } from '../../shared/rules/levels';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { act, preview } from './acting';
  import { table } from './table.svelte';

  const { layer, group }: { layer: MapNode; group: readonly Character[] } = $props();

  const game = $derived(table.state);
  const trapped = $derived(group.filter((who) => isTrapped(game, who)));
  const free = $derived(group.filter((who) => !trapped.includes(who)));
  const holding = $derived(free.filter((who) => isHolding(game, who)));
  const adrift = $derived(free.filter((who) => !holding.includes(who)));
  const seconds = $derived(Math.max(...group.map((who) => secondsDown(game, who))));
  const difficulty = $derived(Math.max(...group.map((who) => holdDifficulty(game, who, layer))));
  const canEscape = $derived(group.some((who) => hasExit(game, who)));
  const made = $derived(Math.max(0, layer.level - stepsLeft(game, group, layer).length));
</script>

<section class="card" aria-label="Ancient layer">
  {#if free.length > 0}
    <p>
      <strong>Hold at {writeDifficulty(difficulty)}</strong>
      <span class="small muted">{seconds > 0 ? `after ${writeSpan(seconds)}` : 'on arriving'}</span>
    </p>
  {/if}
  {#if holding.length > 0}
    <p class="small">
      <Badge tone="success">Holding</Badge>
      {namesOf(holding)} <span class="muted">· defenses eased</span>
    </p>
  {/if}
  {#if adrift.length > 0}
    <p class="small">
      <Badge tone="warning">Adrift</Badge>
      {namesOf(adrift)} <span class="muted">· always hit, no other action</span>
    </p>
  {/if}
  {#if trapped.length > 0}
    <p class="small"><Badge tone="danger">Trapped for good</Badge> {namesOf(trapped)}</p>
  {/if}
  {#if free.length > 0 && !canEscape}<p><Badge tone="danger">The exit is burnt</Badge></p>{/if}
  <div class="row">
    {#if holding.length > 0}
      {#if canEscape}
        <Button small onclick={() => act(escapeLayer)}>Escape {made}/{layer.level}</Button>
        <Button small onclick={() => act(forceEscape)}>Force</Button>
      {/if}
      <Button small onclick={() => act(askInLayer)}>Ask</Button>
    {/if}
    {#if free.length > 0}<Button small onclick={() => act(holdOn)}>Hold on</Button>{/if}
    {#if !canEscape}<Button small onclick={() => preview(letOutOfLayer)}>Let them out</Button>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 5px;
    padding: 6px 8px 8px;
  }
  .row {
    flex-wrap: wrap;
    gap: 6px;
  }
</style>

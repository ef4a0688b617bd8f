<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { PlaceId } from '../../shared/model/ids';
  import { writeSpan } from '../../shared/play/clock';
  import { forecast, writeDue, type Wave } from '../../shared/play/forecast';
  import { namesOf } from '../../shared/play/characters';
  import { theLiving, type PlayState } from '../../shared/play/state';
  import type { Outcome } from '../../shared/play/perform';
  import { quotedList } from '../../shared/rules/wording';
  import ChangePreview from './ChangePreview.svelte';

  interface Props {
    before: PlayState;
    result: Outcome['result'];
    /** What the proof has against it. */
    traps: readonly string[];
    hasOpenRolls: boolean;
    withMap: boolean;
    place: PlaceId | undefined;
  }
  const { before, result, traps, hasOpenRolls, withMap, place }: Props = $props();

  const WAVES_LISTED = 50;

  let pointed: Wave | undefined = $state.raw();
  const after = $derived(result.ok ? result.value.state : before);
  const where = $derived((result.ok && result.value.focus) || place);
  const dying = $derived(
    theLiving(before).filter(
      ({ id }) => after.party.has(id) && !theLiving(after).some((who) => who.id === id),
    ),
  );
  const deaths = $derived(dying.length > 0 ? [`This kills ${namesOf(dying)}.`] : []);
  const { warnings, notes, waves } = $derived(forecast(before, after, where));
</script>

{#if withMap}<ChangePreview {before} {after} {waves} {pointed} place={where} />{/if}
<section class={['stack', { tall: withMap }]} aria-label="What happens" aria-live="polite">
  {#if result.ok}
    {#each new Set([...deaths, ...traps, ...warnings]) as warning (warning)}
      <p class="row warning"><TriangleAlert size={15} /><strong>{warning}</strong></p>
    {/each}
    <h3 class="eyebrow">
      {hasOpenRolls ? 'If the rolls to come succeed' : 'What happens'}
      {#if after.clock > before.clock}· {writeSpan(after.clock - before.clock)}{/if}
    </h3>
    {#each [...result.value.event.lines, ...notes] as line, index (index)}<p>{line}</p>{/each}
    {#if waves.length > 0}<h3 class="eyebrow later">Still to fall</h3>{/if}
    {#each waves.slice(0, WAVES_LISTED) as wave, index (index)}
      <p
        class="wave"
        onpointerenter={() => (pointed = wave)}
        onpointerleave={() => (pointed = undefined)}
      >
        <span class="muted">{writeDue(wave)}</span>
        <span>{quotedList(after.map, wave.frames)}</span>
      </p>
    {/each}
    {#if waves.length > WAVES_LISTED}<p class="muted">
        And {waves.length - WAVES_LISTED} more waves.
      </p>{/if}
  {:else}
    <p class="warning">{result.reason}</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 3px;
    max-height: max(130px, 23vh);
    padding: 10px 12px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--bg);
    overflow-wrap: anywhere;
  }
  .tall {
    align-content: start;
    max-height: none;
  }
  .later,
  .warning + h3 {
    margin-top: 8px;
  }
  .wave {
    display: grid;
    grid-template-columns: 160px minmax(0, 1fr);
    gap: 8px;
    &:hover {
      background: var(--hover);
    }
  }
  .warning {
    color: var(--warning);
  }
</style>

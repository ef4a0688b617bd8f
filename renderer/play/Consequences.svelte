<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { writeSpan } from '../../shared/play/clock';
  import { forecast } from '../../shared/play/forecast';
  import type { PlaceId, PlayState } from '../../shared/play/state';
  import type { Outcome } from '../../shared/play/turn';
  import { quotedList } from '../../shared/rules/wording';
  import ChangePreview from './ChangePreview.svelte';

  interface Props {
    before: PlayState;
    result: Outcome['result'];
    hasOpenRolls: boolean;
    withMap: boolean;
    place: PlaceId | undefined;
  }
  const { before, result, hasOpenRolls, withMap, place }: Props = $props();

  const WAVES_LISTED = 12;

  const after = $derived(result.ok ? result.value.state : before);
  const where = $derived((result.ok && result.value.focus) || place);
  const { warnings, notes, waves } = $derived(forecast(before, after, where));
</script>

{#if withMap}<ChangePreview {before} {after} {waves} place={where} />{/if}
<section class="stack" aria-label="What happens" aria-live="polite">
  {#if result.ok}
    {#each warnings as warning (warning)}
      <p class="row warning"><TriangleAlert size={15} /><strong>{warning}</strong></p>
    {/each}
    <h3 class="eyebrow">
      {hasOpenRolls ? 'If the open rolls succeed' : 'What happens'}
      {#if after.clock > before.clock}· {writeSpan(after.clock - before.clock)}{/if}
    </h3>
    {#each [...result.value.event.lines, ...notes] as line, index (index)}<p>{line}</p>{/each}
    {#each waves.slice(0, WAVES_LISTED) as { frames, seconds }, index (index)}
      <p class="muted">
        Wave {index + 1}, {seconds > 0 ? `in ${writeSpan(seconds)}` : 'due'}: {quotedList(
          after.map,
          frames,
        )}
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
    gap: 3px;
    max-height: 215px;
    padding: 10px 12px;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--bg);
    overflow-wrap: anywhere;
  }
  .warning {
    color: var(--warning);
  }
</style>

<script lang="ts">
  import { groupReport, placeOfEntry, type ReportEntry } from '../../shared/file/report';
  import Badge from '../ui/Badge.svelte';
  import type { Tone } from '../ui/types';

  interface Props {
    report: readonly ReportEntry[];
    /** Given where the text can be shown. */
    onshowline?: (line: number) => void;
  }
  const { report, onshowline }: Props = $props();

  const KINDS: Record<ReportEntry['kind'], { label: string; tone: Tone }> = {
    guessed: { label: 'Guessed', tone: 'neutral' },
    'left-out': { label: 'Left out', tone: 'neutral' },
    'not-understood': { label: 'Unclear', tone: 'warning' },
    offered: { label: 'Offered', tone: 'warning' },
    repaired: { label: 'Repaired', tone: 'danger' },
  };
  const MAX_SHOWN = 100;
  const groups = $derived(groupReport(report));
</script>

{#snippet words({ file, line, message }: ReportEntry)}
  <p>
    {#if line && onshowline}
      <button class="link" onclick={() => onshowline(line)}>{placeOfEntry({ file, line })}:</button>
    {:else if file ?? line}
      {placeOfEntry({ file, line })}:
    {/if}
    {message}
  </p>
{/snippet}

{#snippet more(count: number)}
  {#if count > MAX_SHOWN}<p class="muted">And {count - MAX_SHOWN} more.</p>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul class="plain-list small" aria-label="Import report" tabindex="0">
  {#each groups.slice(0, MAX_SHOWN) as { kind, cause, entries } (cause)}
    <li>
      <span><Badge tone={KINDS[kind].tone}>{KINDS[kind].label}</Badge></span>
      {#if entries.length === 1}
        {@render words(entries[0])}
      {:else}
        <details>
          <summary>{cause} ({entries.length})</summary>
          {#each entries.slice(0, MAX_SHOWN) as entry, index (index)}{@render words(entry)}{/each}
          {@render more(entries.length)}
        </details>
      {/if}
    </li>
  {:else}
    <li class="muted alone">Nothing was guessed or left out.</li>
  {/each}
  {#if groups.length > MAX_SHOWN}<li class="alone">{@render more(groups.length)}</li>{/if}
</ul>

<style>
  ul {
    flex: none;
    height: 120px;
    overflow: auto;
  }
  li {
    display: grid;
    grid-template-columns: 72px 1fr;
    align-items: baseline;
    padding-block: 3px;
    overflow-wrap: anywhere;
  }
  .alone {
    display: block;
  }
  summary {
    cursor: pointer;
  }
  details p {
    padding: 3px 0 0 12px;
  }
</style>

<script lang="ts">
  import type { ReportEntry } from '../../shared/file/report';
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
    repaired: { label: 'Repaired', tone: 'danger' },
  };
  const MAX_SHOWN = 200;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul class="plain-list small" aria-label="Import report" tabindex="0">
  {#each report.slice(0, MAX_SHOWN) as { kind, line, message }, index (index)}
    <li>
      <span><Badge tone={KINDS[kind].tone}>{KINDS[kind].label}</Badge></span>
      <span>
        {#if line && onshowline}
          <button onclick={() => onshowline(line)}>Line {line}:</button>
        {:else if line}
          Line {line}:
        {/if}
        {message}
      </span>
    </li>
  {:else}
    <li class="muted alone">Nothing was guessed or left out.</li>
  {/each}
  {#if report.length > MAX_SHOWN}
    <li class="muted alone">And {report.length - MAX_SHOWN} more.</li>
  {/if}
</ul>

<style>
  ul {
    flex: none;
    height: 112px;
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
  button {
    color: var(--accent);
    text-decoration: underline;
  }
</style>

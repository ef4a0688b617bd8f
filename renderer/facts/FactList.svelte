<script lang="ts">
  import type { Fact } from '../../shared/describe/fact';
  import { commandById, runCommand } from '../commands/command';

  const { facts }: { facts: readonly Fact[] } = $props();
</script>

<div>
  {#each facts as { label, value, reason, ruling }, index (index)}
    <details>
      <summary>
        <span class="muted">{label}</span>
        <span class="value">{value}</span>
        {#if ruling}<span class="ruling">{ruling}</span>{/if}
      </summary>
      <p class="small muted">
        <span class="reason">{reason}</span>
        {#if ruling === 'ruling'}
          The book is silent or unclear here, so this is our ruling.
        {:else if ruling}
          <button type="button" class="link" onclick={() => runCommand(commandById('rules.house'))}>
            Change this house rule
          </button>
        {/if}
      </p>
    </details>
  {/each}
</div>

<style>
  details {
    margin: 0 -6px;
    border-radius: var(--radius);
    &:hover,
    &[open] {
      background: var(--hover);
    }
  }
  summary {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 3px 6px;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  summary > :first-child {
    flex: 0 0 96px;
  }
  .value {
    flex: 1;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .reason {
    white-space: pre-line;
  }
  .ruling {
    flex: none;
    color: var(--muted);
    font-size: 11px;
    font-style: italic;
  }
  p {
    padding: 0 6px 6px;
    overflow-wrap: anywhere;
  }
</style>

<script lang="ts">
  import type { RulesetLine } from '../../shared/rulesets/ruleset';

  const { lines }: { lines: readonly RulesetLine[] } = $props();
</script>

{#if lines.length > 0}
  <dl>
    {#each lines as { label, text }, index (index)}
      <dt class="muted">{label}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 4px 10px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }
</style>

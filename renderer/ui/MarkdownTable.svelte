<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readDieTable } from '../../shared/dice/die-table';
  import { textOf, type Span } from '../../shared/text/markdown';
  import TableRoller from './TableRoller.svelte';

  interface Props {
    head: Span[][];
    rows: Span[][][];
    rolls: boolean;
    inline: Snippet<[Span[]]>;
  }
  const { head, rows, rolls, inline }: Props = $props();

  const firstOf = ([first = []]: Span[][]): string => textOf(first);
  const table = $derived(rolls ? readDieTable(firstOf(head), rows.map(firstOf)) : undefined);
  const written = $derived(JSON.stringify(rows));
  /** A roll stands for as long as the table says the same. */
  let rolled: number[] = $derived((void written, []));
</script>

<div>
  <table class={{ die: table }}>
    <thead>
      <tr>
        {#each head as cell, index (index)}<th>{@render inline(cell)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as cells, row (row)}
        <tr aria-current={rolled.includes(row) || undefined}>
          {#each cells as cell, index (index)}<td>{@render inline(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table}{#key written}<TableRoller
        {table}
        onroll={(roll) => (rolled = roll.rows)}
      />{/key}{/if}
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 12px 4px 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }
  th {
    font-weight: 600;
  }
  .die :is(th, td):first-child {
    width: 0;
    padding-left: 4px;
    white-space: nowrap;
    :global(span) {
      white-space: inherit;
    }
  }
  [aria-current] {
    background: var(--accent-soft);
  }
</style>

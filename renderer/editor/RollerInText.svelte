<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import type { DieTable, TableRoll } from '../../shared/dice/die-table';
  import TableRoller from '../ui/TableRoller.svelte';
  import { lightRows } from './rolled-rows';
  import type { InText } from './widgets';

  const { value: table, view, position }: InText<DieTable> = $props();

  function onroll({ rows }: TableRoll): void {
    const { doc } = view.state;
    const first = doc.lineAt(position()).number - table.ranges.length + 1;
    const starts = rows.map((row) => doc.line(first + row).from);
    const shown = starts.slice(0, 1).map((at) => EditorView.scrollIntoView(at));
    view.dispatch({ effects: [lightRows.of(starts), ...shown] });
  }
</script>

<!-- The cursor stays in the text. -->
<span role="presentation" onmousedown={(event) => event.preventDefault()}>
  {#key table}<TableRoller {table} {onroll} />{/key}
</span>

<script lang="ts">
  import Segmented from '../ui/Segmented.svelte';
  import { table, type Mode } from './table.svelte';

  const options: { value: Mode; label: string }[] = $derived([
    { value: 'design', label: 'Design' },
    ...(table.hasLog ? [{ value: 'as-left' as const, label: 'As left' }] : []),
    { value: 'play', label: 'Play' },
  ]);
</script>

<div>
  <Segmented
    hideLabel
    label="Mode"
    value={table.mode}
    {options}
    onchange={(mode) => table.enter(mode)}
  />
</div>

<style>
  div {
    margin: -1px 6px;
  }
</style>

<script lang="ts">
  import type { Showing } from '../session/mode';
  import { session } from '../session/session.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { table } from './table.svelte';

  const options: { value: 'write' | Showing; label: string }[] = $derived([
    { value: 'write', label: 'Write' },
    { value: 'design', label: 'Design' },
    ...(table.hasLog ? [{ value: 'as-left' as const, label: 'As left' }] : []),
    { value: 'play', label: 'Play' },
  ]);
</script>

<div>
  <Segmented
    hideLabel
    label="Mode"
    value={session.writing ? 'write' : session.showing}
    {options}
    onchange={(mode: 'write' | Showing) => table.enter(mode)}
  />
</div>

<style>
  div {
    margin: -1px 6px;
  }
</style>

<script lang="ts" generics="T">
  import { tick } from 'svelte';
  import Field from './Field.svelte';
  import type { FieldProps, Option } from './types';

  interface Props extends FieldProps {
    value: T | undefined;
    options: readonly Option<T>[];
    /** Shown while the value is none of the options. */
    placeholder?: string;
    onchange: (value: T) => void;
  }
  const { value, options, placeholder = '', onchange, ...field }: Props = $props();
  const chosen = $derived(options.findIndex((option) => option.value === value));

  async function choose(select: HTMLSelectElement): Promise<void> {
    const option = options[Number(select.value)];
    if (option) onchange(option.value);
    // The change may have been refused.
    await tick();
    select.value = String(chosen);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <select
      class="control"
      {...control}
      value={chosen}
      onchange={(event) => choose(event.currentTarget)}
    >
      {#if chosen < 0}<option value={-1} disabled>{placeholder}</option>{/if}
      {#each options as option, index (index)}<option value={index}>{option.label}</option>{/each}
    </select>
  {/snippet}
</Field>

<style>
  select {
    height: var(--control);
    padding-inline: 4px;
    text-overflow: ellipsis;
  }
  option {
    background: var(--raised);
  }
</style>

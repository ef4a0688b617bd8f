<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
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
    <div>
      <select
        class="control"
        {...control}
        value={chosen}
        onchange={(event) => choose(event.currentTarget)}
      >
        {#if chosen < 0}<option value={-1} disabled>{placeholder}</option>{/if}
        {#each options as option, index (index)}<option value={index}>{option.label}</option>{/each}
      </select>
      <span><ChevronDown size={13} /></span>
    </div>
  {/snippet}
</Field>

<style>
  div {
    position: relative;
  }
  span {
    position: absolute;
    inset: 0 9px 0 auto;
    display: flex;
    align-items: center;
    pointer-events: none;
  }
  select {
    height: var(--control);
    padding-right: 24px;
    appearance: none;
    text-overflow: ellipsis;
  }
  option {
    background: var(--raised);
  }
</style>

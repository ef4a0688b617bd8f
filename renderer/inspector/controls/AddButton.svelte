<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import PickerPopover from '../../ui/PickerPopover.svelte';
  import { addAndName } from '../add-and-name';
  import type { Adder } from '../adder';

  const { adder }: { adder: Adder } = $props();
  const id = $props.id();
  const label = $derived(`Add ${adder.label.toLowerCase()}`);
</script>

{#if 'edit' in adder}
  <Button small icon={adder.icon} aria-label={label} onclick={() => addAndName(adder.edit())}>
    {adder.label}
  </Button>
{:else}
  <Button small icon={adder.icon} aria-label={label} popovertarget={id}>{adder.label}</Button>
  <PickerPopover {id} {label} options={adder.choices} onpick={(edit) => addAndName(edit())} />
{/if}

<script lang="ts" generics="T">
  import ChevronsUpDown from '@lucide/svelte/icons/chevrons-up-down';
  import Field from './Field.svelte';
  import PickerPopover from './PickerPopover.svelte';
  import type { FieldProps, Option } from './types';

  interface Props extends FieldProps {
    /** The label of what is chosen. */
    chosen: string | undefined;
    placeholder?: string;
    options: () => readonly Option<T>[];
    onchange: (value: T) => void;
  }
  const { chosen, placeholder = 'Choose…', options, onchange, ...field }: Props = $props();
  const id = $props.id();
</script>

<Field {...field}>
  {#snippet children(control)}
    <button
      type="button"
      class="control row"
      popovertarget={id}
      {...control}
      aria-describedby="{id}-chosen {control['aria-describedby'] ?? ''}"
    >
      <span id="{id}-chosen" class={['grow truncate', { muted: chosen === undefined }]}>
        {chosen ?? placeholder}
      </span>
      <ChevronsUpDown size={13} />
    </button>
    <PickerPopover {id} label={field.label} {options} onpick={onchange} />
  {/snippet}
</Field>

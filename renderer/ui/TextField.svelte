<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';
  import type { FieldProps } from './types';

  interface Props extends FieldProps, Omit<HTMLInputAttributes, 'onchange' | 'disabled'> {
    value: string;
    /** Called on every keystroke. */
    onchange: (value: string) => void;
  }
  const { label, hideLabel, hint, error, disabled, value, onchange, ...rest }: Props = $props();
  // Follows the typing too, so that it is redrawn when an undo comes before `value` has caught up.
  let shown = $derived(value);
</script>

<Field {label} {hideLabel} {hint} {error} {disabled}>
  {#snippet children(control)}
    <input
      class="control"
      type="text"
      spellcheck="false"
      {...rest}
      {...control}
      value={shown}
      oninput={(event) => onchange((shown = event.currentTarget.value))}
    />
  {/snippet}
</Field>

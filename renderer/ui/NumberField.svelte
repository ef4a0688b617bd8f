<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { clamp } from '../../shared/geometry/points';
  import Field from './Field.svelte';
  import IconButton from './IconButton.svelte';
  import type { FieldProps } from './types';
  import { readWholeNumber } from './whole-number';

  interface Props extends FieldProps {
    value: number | undefined;
    min?: number;
    max?: number;
    /** What an empty field means, such as `4, from the node`. */
    placeholder?: string;
    /** Called only with a whole number within the bounds. */
    onchange: (value: number) => void;
    /** Lets the field be emptied, and shows a button that does it. */
    onclear?: () => void;
    /** Where the arrow keys start from in an empty field. */
    inherited?: number;
    /** It stands for several values that differ. */
    mixed?: boolean;
  }
  const {
    value,
    min = 0,
    max = 1_000_000_000,
    placeholder,
    onchange,
    onclear,
    inherited,
    mixed = false,
    error,
    ...field
  }: Props = $props();

  const written = $derived(String(value ?? ''));
  /** Typing that is no number yet. It gives way when the value changes from elsewhere. */
  let typed = $derived(written);
  let touched = $state(false);
  const reading = $derived(readWholeNumber(typed, { min, max, optional: !!onclear }));

  function enter(text: string): void {
    typed = text;
    touched = true;
    if (!reading.ok) return;
    if (reading.value === undefined) onclear?.();
    else onchange(reading.value);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const next = (value ?? inherited ?? 0) + (event.key === 'ArrowUp' ? 1 : -1);
    enter(String(clamp(next, min, max)));
  }

  function onblur(): void {
    if (typed.trim() !== '' && !reading.ok) return;
    typed = written;
    touched = false;
  }
</script>

<Field {...field} error={touched && !reading.ok ? reading.reason : error}>
  {#snippet children(control)}
    <div class="box">
      <input
        class={['control', { unset: onclear && typed === '', set: onclear && value !== undefined }]}
        type="text"
        inputmode="numeric"
        {...control}
        {placeholder}
        value={typed}
        oninput={(event) => enter(event.currentTarget.value)}
        {onkeydown}
        {onblur}
      />
      {#if onclear && (value !== undefined || mixed)}
        <span>
          <IconButton
            small
            icon={RotateCcw}
            label="Reset {field.label.toLowerCase()}"
            onclick={() => enter('')}
          />
        </span>
      {/if}
    </div>
  {/snippet}
</Field>

<style>
  .box {
    position: relative;
  }
  span {
    position: absolute;
    top: 2px;
    right: 2px;
    display: flex;
  }
  .unset {
    border-style: dashed;
    border-color: var(--border-strong);
    background: none;
    text-overflow: ellipsis;
  }
  .set {
    padding-right: 28px;
    color: var(--accent);
    font-weight: 600;
  }
</style>

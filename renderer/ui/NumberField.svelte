<script lang="ts">
  import { untrack } from 'svelte';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { clamp } from '../../shared/geometry/points';
  import Field from './Field.svelte';
  import IconButton from './IconButton.svelte';
  import { refusals } from './refusals.svelte';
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
    /** Takes back the changes of this spell of typing, where setting the old value again would not. */
    onrefuse?: () => void;
  }
  const {
    value,
    min = 0,
    max = 1_000_000_000,
    placeholder,
    onchange,
    onclear,
    onrefuse,
    inherited,
    mixed = false,
    error,
    ...field
  }: Props = $props();

  const written = $derived(String(value ?? ''));
  /** It gives way when the value changes from elsewhere. */
  let typed = $derived(written);
  /** What is in the field while that is no possible value, and the value that stands meanwhile. */
  let refused: { text: string; reason: string; over: number | undefined } | undefined =
    $state.raw();
  /** The value before the digits that are being typed, each of which is entered at once. */
  let old: { value: number | undefined; mixed: boolean } | undefined;

  $effect(() => {
    const now = value;
    untrack(() => {
      if (refused && refused.over !== now) refused = old = undefined;
    });
  });

  function set(next: number | undefined): void {
    if (next === undefined) onclear?.();
    else onchange(next);
  }

  function enter(text: string): void {
    const shown = refused?.text ?? typed;
    const goesOn = text.startsWith(shown) || shown.startsWith(text);
    const before = (goesOn && old) || { value, mixed };
    const reading = readWholeNumber(text, { min, max, optional: !!onclear });
    old = before;
    if (reading.ok) {
      [refused, typed] = [undefined, text];
      return set(reading.value);
    }
    // Typing 25 has entered 2 on the way.
    if (!refused) onrefuse?.();
    if (!before.mixed && before.value !== value) set(before.value);
    refused = { text, reason: reading.reason, over: before.value };
  }

  function step(text: string): void {
    enter(text);
    old = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const next = (value ?? inherited ?? 0) + (event.key === 'ArrowUp' ? 1 : -1);
    step(String(clamp(next, min, max)));
  }

  function onblur(): void {
    old = undefined;
    if (refused?.text.trim() === '') refused = undefined;
    typed = written;
  }
</script>

<Field {...field} error={refused?.reason ?? error}>
  {#snippet children(control)}
    <div class="box">
      <input
        class={[
          'control',
          { unset: onclear && typed === '' && !refused, set: onclear && value !== undefined },
        ]}
        type="text"
        inputmode="numeric"
        {...control}
        {placeholder}
        value={refused?.text ?? typed}
        {@attach refused && refusals.mark}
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
            onclick={() => step('')}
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

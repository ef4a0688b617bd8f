<script lang="ts" generics="T">
  import type { FieldProps, Option } from './types';

  interface Props extends Pick<FieldProps, 'label' | 'hideLabel' | 'disabled'> {
    value: T | undefined;
    options: readonly Option<T>[];
    onchange: (value: T) => void;
  }
  const { label, hideLabel = false, disabled, value, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="segmented" role="radiogroup" aria-label={label}>
  {#if !hideLabel}<span class="small muted">{label}</span>{/if}
  <div class="track">
    {#each options as option, index (index)}
      <label>
        <input
          type="radio"
          {name}
          {disabled}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {#if option.icon}<option.icon size={14} />{/if}
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  .segmented {
    display: grid;
    gap: 3px;
    align-content: start;
  }
  .track {
    display: flex;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }
  label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 24px;
    padding: 0 6px;
    border-radius: 4px;
    color: var(--muted);
    font-size: var(--text-small);
    white-space: nowrap;
    &:hover {
      color: var(--text);
    }
    &:has(:checked) {
      background: var(--accent-soft);
      color: var(--accent);
      font-weight: 600;
    }
    &:has(:disabled) {
      opacity: 0.55;
    }
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>

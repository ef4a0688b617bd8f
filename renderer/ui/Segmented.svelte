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
  <div class="radio-track">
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
  label {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 24px;
    padding: 0 6px;
    font-size: var(--text-small);
    white-space: nowrap;
    &:has(:checked) {
      font-weight: 600;
    }
    &:has(:disabled) {
      opacity: 0.55;
    }
  }
</style>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    variant?: 'normal' | 'primary' | 'ghost' | 'danger';
    small?: boolean;
    icon?: Icon;
  }
  const { variant = 'normal', small = false, icon: Glyph, children, ...rest }: Props = $props();
</script>

<button type="button" {...rest} class={[variant, { small }, rest.class]}>
  {#if Glyph}<Glyph size={small ? 14 : 16} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 30px;
    padding: 0 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    white-space: nowrap;
    outline-offset: 1px;
    &:hover:enabled {
      background: var(--hover);
    }
    &:disabled {
      opacity: 0.45;
    }
    &[aria-pressed='true'] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }
  .small {
    height: 24px;
    gap: 4px;
    padding: 0 8px;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    &:hover:enabled {
      background: color-mix(in srgb, var(--accent) 85%, var(--text));
    }
  }
  .ghost {
    border-color: transparent;
    background: none;
  }
  .danger {
    color: var(--danger);
  }
</style>

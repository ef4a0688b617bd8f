<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { tooltip } from './tooltip';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    label: string;
    /** The tooltip, where it says more than the label. */
    tip?: string;
    /** A word of the label, shown beside the icon while the window has room for it. */
    word?: string;
    pressed?: boolean;
    small?: boolean;
  }
  const { icon: Glyph, label, tip, word, pressed, small = false, ...rest }: Props = $props();
  const explanation = $derived(tip ?? label);
</script>

<button
  type="button"
  aria-label={label}
  aria-pressed={pressed}
  {...rest}
  class={[{ small }, rest.class]}
  {@attach tooltip(explanation)}
>
  <Glyph size={small ? 14 : 17} />
  {#if word}<span>{word}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 30px;
    height: 30px;
    border-radius: var(--radius);
    color: var(--muted);
    &:hover:enabled {
      background: var(--hover);
      color: var(--text);
    }
    &:disabled,
    &[aria-disabled='true'] {
      opacity: 0.4;
    }
    &[aria-pressed='true'] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }
  .small {
    width: 24px;
    height: 24px;
  }
  span {
    display: none;
  }
  @media (width >= 1100px) {
    button:has(span) {
      gap: 6px;
      width: auto;
      padding: 0 9px 0 7px;
    }
    span {
      display: inline;
      color: var(--text);
    }
  }
</style>

<script lang="ts">
  import type { Pane } from '../commands/panes.svelte';

  interface Props {
    pane: Pane;
    label: string;
    /** The edge of the window that the pane sits on. */
    at: 'left' | 'right' | 'bottom';
  }
  const { pane, label, at }: Props = $props();

  const KEY_STEPS: Record<string, number> = {
    ArrowLeft: -16,
    ArrowUp: -16,
    ArrowRight: 16,
    ArrowDown: 16,
  };
  const growth = $derived(at === 'left' ? 1 : -1);
  const along = (event: PointerEvent): number =>
    growth * (at === 'bottom' ? event.clientY : event.clientX);
  let origin = 0;

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    origin = along(event) - pane.size;
    pane.dragged = pane.size;
  }

  function onpointermove(event: PointerEvent): void {
    if (pane.dragged !== undefined) pane.dragged = pane.clamp(along(event) - origin);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step) pane.size += growth * step;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator with a value is a control) -->
<div
  class={{ flat: at === 'bottom' }}
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={at === 'bottom' ? 'horizontal' : 'vertical'}
  aria-valuenow={pane.size}
  aria-valuemin={pane.sizes.min}
  aria-valuemax={pane.sizes.max}
  {onpointerdown}
  {onpointermove}
  {onkeydown}
  onlostpointercapture={() => (pane.size = pane.dragged ?? pane.size)}
  ondblclick={() => (pane.size = pane.sizes.usual)}
></div>

<style>
  div {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    background: var(--border);
    cursor: col-resize;
    outline-offset: 0;
    &::after {
      content: '';
      position: absolute;
      inset: 0 -3px;
    }
    &:hover,
    &:active {
      background: var(--accent);
    }
  }
  .flat {
    cursor: row-resize;
    &::after {
      inset: -3px 0;
    }
  }
</style>

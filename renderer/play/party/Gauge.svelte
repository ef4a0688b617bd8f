<!-- Points left out of a whole, as a button. -->
<script lang="ts">
  import { tooltip } from '../../ui/tooltip';

  interface Props {
    label: string;
    tip: string;
    left: number;
    full: number;
    onclick: () => void;
  }
  const { label, tip, left, full, onclick }: Props = $props();
</script>

<button
  type="button"
  class="row"
  aria-label="{label} {left}/{full}"
  {onclick}
  {@attach tooltip(tip)}
>
  <span class="bar">
    <span class={{ low: left * 3 <= full }} style:width="{(100 * left) / (full || 1)}%"></span>
  </span>
  <span class="points"><strong>{left}</strong><span class="muted">/{full}</span></span>
</button>

<style>
  button {
    flex: none;
    gap: 4px;
    height: 24px;
    padding: 0 4px;
    border-radius: var(--radius);
    &:hover {
      background: var(--hover);
    }
  }
  .points {
    min-width: 38px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .bar {
    width: 32px;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
    span {
      display: block;
      height: 100%;
      background: var(--accent);
    }
    .low {
      background: var(--danger);
    }
  }
</style>

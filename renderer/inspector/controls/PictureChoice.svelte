<script lang="ts" module>
  /** SVG paths in a square of 24. */
  export interface Picture {
    line?: string;
    dotted?: string;
    solid?: string;
    /** Of the solid part, where it is not that of the text. */
    hue?: string;
  }

  export interface PicturedOption<V> {
    value: V;
    label: string;
    picture: Picture;
  }
</script>

<script lang="ts" generics="T">
  import { tooltip } from '../../ui/tooltip';

  interface Props {
    label: string;
    value: T | undefined;
    /** The value in words, which may be one that no option has. */
    reading: string;
    options: readonly PicturedOption<T>[];
    onchange: (value: T) => void;
  }
  const { label, value, reading, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  <div class="row small muted">
    <span class="grow">{label}</span>
    <span>{reading}</span>
  </div>
  <div class="radio-track">
    {#each options as option (option.label)}
      {const { line, dotted, solid, hue } = $derived(option.picture)}
      <label>
        <input
          type="radio"
          {name}
          aria-label={option.label}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
          {@attach tooltip(option.label)}
        />
        <svg viewBox="0 0 24 24" aria-hidden="true">
          {#if line}<path d={line} />{/if}
          {#if dotted}<path class="dotted" d={dotted} />{/if}
          {#if solid}<path class={['solid', { hue }]} d={solid} style:fill={hue} />{/if}
        </svg>
      </label>
    {/each}
  </div>
</div>

<style>
  .choice {
    display: grid;
    gap: 3px;
  }
  label {
    display: grid;
    flex: 1;
    place-items: center;
    height: 28px;
    &:has(:checked) {
      box-shadow: inset 0 0 0 1px var(--accent);
    }
  }
  svg {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .dotted {
    stroke-dasharray: 0.1 3.04;
  }
  .solid {
    fill: currentColor;
    stroke: none;
  }
  .hue {
    stroke: light-dark(#00000059, transparent);
    stroke-width: 1;
  }
</style>

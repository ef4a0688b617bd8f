<script lang="ts">
  import { EMBLEM_SIZE, emblemDrawing } from '../../shared/emblems/drawing';
  import { emblems } from './emblems.svelte';

  interface Props {
    emblem: string;
    /** The name that a sigil is drawn from. */
    seed: string;
    size: number;
  }
  const { emblem, seed, size }: Props = $props();

  const drawing = $derived.by(() => {
    void emblems.loads;
    return emblemDrawing(emblem, seed, emblems.paths);
  });
</script>

<svg viewBox="0 0 {EMBLEM_SIZE} {EMBLEM_SIZE}" width={size} height={size} aria-hidden="true">
  {#if drawing?.weight}
    <path
      d={drawing.d}
      fill="none"
      stroke="currentColor"
      stroke-width={drawing.weight}
      stroke-linecap="round"
    />
  {:else if drawing}
    <path d={drawing.d} fill="currentColor" />
  {/if}
</svg>

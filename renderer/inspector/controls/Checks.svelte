<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Checkbox from '../../ui/Checkbox.svelte';

  interface Props {
    label: string;
    hint?: string;
    boxes: ComponentProps<typeof Checkbox>[];
  }
  const { label, hint, boxes }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <p class="small muted">{label}</p>
  {#each boxes as box (box.label)}<Checkbox {...box} />{/each}
  {#if hint && !boxes.some((box) => box.value)}<p class="small muted">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px 8px;
  }
  p {
    grid-column: 1 / -1;
  }
</style>

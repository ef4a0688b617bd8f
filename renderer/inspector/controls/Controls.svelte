<script lang="ts">
  import type { Control } from '../field';

  /** A field that does not apply leaves a gap in the list, so that the rest keep their place and focus. */
  const { controls }: { controls: readonly (Control | undefined)[] } = $props();
</script>

<div class="controls">
  {#each controls as control, index (index)}
    {#if control}
      <div class={{ half: control.half }}><control.component {...control.props} /></div>
    {/if}
  {/each}
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .controls > :not(.half) {
    grid-column: 1 / -1;
  }
  /* A tick box lines up with the box of a labelled field beside it. */
  .half:has(> :global(label)) {
    align-self: end;
    padding-bottom: 2px;
  }
  .controls > :has(> :global(.section)) + :has(> :global(.section)) {
    margin-top: -8px;
  }
</style>

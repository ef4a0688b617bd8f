<script lang="ts">
  import { currentDocument } from './document.svelte';

  const { dirty, fileName } = $derived(currentDocument);
</script>

<span class={['truncate', { dirty }]}>
  {#if dirty}Unsaved changes{:else if fileName}Saved as {fileName}{:else}Not saved yet{/if}
</span>

<style>
  span {
    max-width: 240px;
  }
  .dirty {
    color: var(--warning);
  }
</style>

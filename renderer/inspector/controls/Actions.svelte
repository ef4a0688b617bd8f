<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import type { MenuItem } from '../../ui/types';

  const { actions }: { actions: MenuItem[] } = $props();
</script>

<div class="row">
  {#each actions as { label, icon, disabled, run } (label)}
    <Button small {icon} {disabled} onclick={run}>{label}</Button>
  {/each}
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>

<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    reason: string;
    openBackup?: () => void;
    onclose: () => void;
  }
  const { reason, openBackup, onclose }: Props = $props();

  function useBackup(): void {
    openBackup?.();
    onclose();
  }
</script>

<Dialog title="The file was not opened" {onclose}>
  <p role="alert">{reason}</p>
  <p class="muted">Nothing has been changed.</p>
  {#snippet footer()}
    {#if openBackup}<Button onclick={useBackup}>Open its last backup</Button>{/if}
    <Button variant="primary" onclick={onclose}>OK</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>

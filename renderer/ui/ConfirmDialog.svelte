<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    text: string;
    /** The wording of the button that goes ahead. */
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }
  const { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet footer()}
    <!-- First, so that it has the focus, and keys that are still being typed destroy nothing. -->
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="danger" onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>

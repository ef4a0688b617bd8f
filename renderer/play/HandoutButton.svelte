<script lang="ts">
  import { commandById, runCommand, whyNot } from '../commands/command';
  import Button from '../ui/Button.svelte';

  const { small = false }: { small?: boolean } = $props();
  const handout = commandById('play.handout');
</script>

<Button {small} disabled={!!whyNot(handout)} onclick={() => runCommand(handout)}>
  Export their map…
</Button>

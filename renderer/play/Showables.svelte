<!-- The parts of a text that can be put in the players' window, while that is open. -->
<script lang="ts">
  import type { Showable } from '../../shared/views/showables';
  import { asRead } from '../elements/as-read';
  import { playerWindow } from './player-window.svelte';
  import ShowButton from './ShowButton.svelte';

  const { parts }: { parts: readonly Showable[] } = $props();
</script>

{#each playerWindow.isOpen ? parts : [] as { name, text }, index (index)}
  <div class="row" role="group" aria-label={asRead(name)}>
    <span class="grow small muted truncate">{asRead(name)}</span>
    <ShowButton {text} />
  </div>
{/each}

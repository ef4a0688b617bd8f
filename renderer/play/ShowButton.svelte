<!-- Puts a passage or a picture in the players' window, or takes it away. -->
<script lang="ts">
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import IconButton from '../ui/IconButton.svelte';
  import { playerWindow } from './player-window.svelte';

  /** Markdown: a passage, or one picture. */
  const { text }: { text: string } = $props();
  const isShown = $derived(playerWindow.shown?.written === text);
</script>

{#if playerWindow.isOpen && text.trim()}
  <IconButton
    small
    icon={MonitorUp}
    label="Show to the players"
    tip={isShown ? 'They see this. Put it away' : undefined}
    pressed={isShown}
    onclick={() => (isShown ? (playerWindow.shown = undefined) : playerWindow.show(text))}
  />
{/if}

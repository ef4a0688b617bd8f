<!-- Keeps the players' window in step with the game. -->
<script lang="ts">
  import { playerWindowClosed } from '../../shared/ipc/play';
  import { listen } from '../platform/bridge';
  import { session } from '../session/session.svelte';
  import { playerWindow } from './player-window.svelte';

  $effect(() => listen(playerWindowClosed, () => playerWindow.closed()));

  $effect.pre(() => {
    void session.loads;
    playerWindow.reset();
  });

  $effect(() => {
    if (playerWindow.isOpen) void playerWindow.send({ open: false });
  });
</script>

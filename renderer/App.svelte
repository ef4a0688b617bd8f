<script lang="ts">
  import { registerCommands } from './commands/command';
  import { commands } from './commands/registry';
  import Welcome from './panels/welcome/Welcome.svelte';
  import Slots from './panels/window/Slots.svelte';
  import Toasts from './panels/window/Toasts.svelte';
  import Workspace from './panels/window/Workspace.svelte';
  import { dialogs } from './session/dialogs.svelte';
  import { session } from './session/session.svelte';
  import { dispatchKey } from './shortcuts/dispatch-key';
  import { slots } from './slots/registry';
  import { registerSlots } from './slots/slot';
  import { showClippedText } from './ui/tooltip';

  registerCommands(commands);
  registerSlots(slots);
</script>

<svelte:window onkeydown={dispatchKey} onpointerover={showClippedText} />

<div>
  <Slots place="background" />
  {#if session.loads === 0}<Welcome />{:else}<Workspace />{/if}
</div>

{#each dialogs.stack as open (open)}
  <open.component {...open.props} />
{/each}
<Toasts />

<style>
  div {
    display: flex;
    flex-direction: column;
    height: 100vh;
  }
</style>

<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { session } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
</script>

<div class="floating row" role="status">
  <Eye size={16} />
  <span class="truncate">The map as players see it</span>
  <Button small onclick={() => (session.seeAsPlayers = false)}>Show everything</Button>
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: 10px 0 auto;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    padding: 5px 6px 5px 12px;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>

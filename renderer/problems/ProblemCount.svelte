<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { writeTally } from '../../shared/checks/check-map';
  import { showPanel } from '../commands/panes.svelte';
  import { problems } from '../session/problems.svelte';
  import SeverityIcon from './SeverityIcon.svelte';

  const worst = $derived(problems.open[0]?.severity ?? 'note');
</script>

{#if problems.known}
  <button type="button" class="row" onclick={() => showPanel('problems')}>
    {#if worst === 'note'}
      <CircleCheck size={14} color="var(--success)" />
    {:else}
      <SeverityIcon severity={worst} />
    {/if}
    {writeTally(problems.counts)}
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 5px;
    &:hover {
      color: var(--text);
    }
  }
</style>

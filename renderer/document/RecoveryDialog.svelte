<script lang="ts">
  import { settleRecoverable, type Recoverable } from '../../shared/ipc/safekeeping';
  import { invoke } from '../platform/bridge';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { writeTime } from './write-time';

  const { found, onclose }: { found: Recoverable[]; onclose: () => void } = $props();

  let settled: string[] = $state.raw([]);
  const left = $derived(found.filter(({ id }) => !settled.includes(id)));

  async function settle(id: string, action: 'recover' | 'discard'): Promise<void> {
    settled = [...settled, id];
    const outcome = await invoke(settleRecoverable, { id, action });
    if (outcome === 'cancelled') settled = settled.filter((other) => other !== id);
    if (left.length === 0) onclose();
  }
</script>

<Dialog
  title="Recover unsaved work"
  description="Datasphere Atlas stopped before this was saved."
  width={560}
  {onclose}
>
  {#each left as { id, title, fileName, time } (id)}
    <div class="work row" role="group" aria-label={title}>
      <div class="words">
        <strong>{title}</strong>
        <span class="muted">{fileName ?? 'Never saved'}{time ? ` · ${writeTime(time)}` : ''}</span>
      </div>
      <Button variant="primary" onclick={() => settle(id, 'recover')}>Recover</Button>
      <Button variant="danger" onclick={() => settle(id, 'discard')}>Discard</Button>
    </div>
  {/each}
  {#snippet footer()}
    <p class="grow small muted">It stays under File &gt; Recover Unsaved Work until you decide.</p>
    <Button onclick={onclose}>Decide later</Button>
  {/snippet}
</Dialog>

<style>
  .work {
    padding: 10px 12px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>

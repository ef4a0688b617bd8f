<script lang="ts">
  import { POWER_GROUPS } from '../../shared/play/powers/all-powers';
  import { usePower, type Power } from '../../shared/play/powers/power';
  import { selected } from '../commands/targets';
  import { session } from '../session/session.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { tooltip } from '../ui/tooltip';
  import { preview } from './acting';

  const { onclose }: { onclose: () => void } = $props();

  function use(power: Power): void {
    onclose();
    // While preparing, the selected frame counts for more than where the party was left.
    preview(usePower(power, { frame: session.playing ? undefined : selected('frames')[0] }));
  }
</script>

<Dialog
  title="Cyphers and creatures"
  description="These change the map. Each tests its level, and shows what would happen first."
  width={860}
  {onclose}
>
  <div class="groups">
    {#each Object.entries(POWER_GROUPS) as [title, powers] (title)}
      <section aria-label={title}>
        <h3 class="eyebrow">{title}</h3>
        {#each powers as power (power.id)}
          <button
            type="button"
            class="card"
            onclick={() => use(power)}
            {@attach tooltip(power.description)}
          >
            {power.name}
          </button>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: flex;
    gap: 8px;
  }
  section {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 4px;
  }
  button {
    padding: 6px 10px;
    &:hover {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }
</style>

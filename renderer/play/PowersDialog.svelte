<script lang="ts">
  import { POWER_GROUPS } from '../../shared/play/powers/all-powers';
  import { usePower, type Power } from '../../shared/play/powers/power';
  import Dialog from '../ui/Dialog.svelte';
  import { tooltip } from '../ui/tooltip';
  import { preview } from './acting';

  const { onclose }: { onclose: () => void } = $props();

  function use(power: Power): void {
    onclose();
    preview(usePower(power));
  }
</script>

<Dialog
  title="Change the map"
  description="Each tests its level and shows what would happen first."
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

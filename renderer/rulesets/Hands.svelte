<script lang="ts">
  import type { Hand } from '../../shared/rulesets/ruleset';
  import { carryOut } from './carry-out';

  const { hands }: { hands: readonly Hand[] } = $props();
</script>

{#each hands as { label, cards }, index (index)}
  <div role="group" aria-label={label}>
    <span class="small muted">{label}{cards.length === 0 ? ': no cards' : ''}</span>
    <div class="cards">
      {#each cards as { face, caption, play }, position (position)}
        <button
          type="button"
          aria-label={play?.label}
          disabled={!play}
          onclick={() => play && carryOut(play)}
        >
          <strong>{face}</strong>
          <span>{caption}</span>
        </button>
      {/each}
    </div>
  </div>
{/each}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 3px;
    margin-top: 3px;
  }
  button {
    display: grid;
    place-content: center;
    height: 58px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: center;
  }
  button:hover:enabled {
    border-color: var(--accent);
  }
  button:disabled {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: inherit;
    opacity: 1;
  }
  strong {
    color: var(--accent);
    font-size: 20px;
  }
  button span {
    font-size: 10px;
  }
</style>

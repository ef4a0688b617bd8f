<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { writeRoll } from '../../shared/play/recap';
  import { session } from '../session/session.svelte';
  import IconButton from '../ui/IconButton.svelte';

  /** Put away by hand, until the log next changes. */
  let latest = $derived(session.play.log.at(-1));
</script>

<div class="latest" role="status" aria-label="Latest event">
  {#if latest}
    <div class="floating">
      <p>
        {latest.lines.join(' ')}
        {#if latest.rolls.length > 0}<span class="small muted">
            {latest.rolls.map(writeRoll).join('; ')}
          </span>{/if}
      </p>
      <IconButton small icon={X} label="Put away" onclick={() => (latest = undefined)} />
    </div>
  {/if}
</div>

<style>
  .latest {
    position: absolute;
    inset: auto 170px 54px 10px;
    display: flex;
    pointer-events: none;
  }
  .floating {
    display: flex;
    align-items: flex-start;
    gap: 4px;
    max-width: 720px;
    padding: 3px 3px 3px 10px;
    box-shadow: none;
    pointer-events: auto;
  }
  p {
    max-height: 24vh;
    padding: 3px 0;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
</style>

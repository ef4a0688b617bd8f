<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import X from '@lucide/svelte/icons/x';
  import { writeRoll } from '../../shared/play/recap';
  import { showPanel } from '../commands/panes.svelte';
  import { session } from '../session/session.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const LEAST_READING_MS = 8000;
  const MS_PER_LETTER = 60;

  /** It lies over the map, so it is put away once there has been time to read it. The log keeps it. */
  let latest = $derived(session.play.log.at(-1));
  let words: HTMLElement | null = $state(null);
  let isCut = $state(false);

  $effect(() => {
    if (!latest) return;
    isCut = words !== null && words.scrollHeight > words.clientHeight;
    const reading = LEAST_READING_MS + MS_PER_LETTER * latest.lines.join().length;
    const timer = setTimeout(() => (latest = undefined), reading);
    return () => clearTimeout(timer);
  });
</script>

<div class="latest" role="status" aria-label="Latest event">
  {#if latest}
    <div class="floating">
      <p bind:this={words}>
        {latest.lines.join(' ')}
        {#if latest.rolls.length > 0}<span class="small muted">
            {latest.rolls.map(writeRoll).join('; ')}
          </span>{/if}
      </p>
      {#if isCut}
        <IconButton
          small
          icon={ScrollText}
          label="Read it all in the log"
          onclick={() => showPanel('play.log')}
        />
      {/if}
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
    :global(button) {
      pointer-events: auto;
    }
  }
  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
    margin: 3px 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
</style>

<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { nameOf } from '../../shared/model/map';
  import { commandById } from '../commands/command';
  import CommandButton from '../commands/CommandButton.svelte';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import { stage } from './stage.svelte';

  const entered = $derived(
    !session.seeAsPlayers && stage.entered && session.shownMap.nodes[stage.entered]?.id,
  );
</script>

{#if entered}
  <div class="bar row path">
    <Button small variant="ghost" icon={ArrowLeft} onclick={() => (stage.entered = undefined)}>
      Whole map
    </Button>
    <strong class="truncate">{nameOf(session.shownMap, entered)}</strong>
  </div>
{/if}
<div class="bar row zoom" role="group" aria-label="Zoom">
  <CommandButton command={commandById('view.zoom-out')} />
  <span class="small muted">{Math.max(1, Math.round(stage.zoom * 100))}%</span>
  <CommandButton command={commandById('view.zoom-in')} />
  <CommandButton command={commandById('view.fit')} />
  <CommandButton command={commandById('view.colour-by-level')} />
</div>

<style>
  .bar {
    position: absolute;
    left: 10px;
    gap: 0;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .path {
    top: 10px;
    gap: 6px;
    max-width: 60%;
    padding-right: 10px;
  }
  .zoom {
    bottom: 10px;
  }
  span {
    width: 38px;
    text-align: center;
  }
</style>

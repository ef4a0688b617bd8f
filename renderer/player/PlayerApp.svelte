<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { groupBy } from '../../shared/base/group-by';
  import { playerViewChanged, readPlayerView, setFullScreen } from '../../shared/ipc/play';
  import type { PlayerView } from '../../shared/views/player-view-types';
  import { updated } from '../../shared/views/view-update';
  import MapPreview from '../canvas/MapPreview.svelte';
  import { invoke, listen } from '../platform/bridge';
  import IconButton from '../ui/IconButton.svelte';
  import Surroundings from './Surroundings.svelte';

  let view: PlayerView | undefined = $state.raw();
  let wholeMap = $state(false);

  listen(playerViewChanged, (update) => (view = updated(view, update)));
  // It holds every update that came before it, and the pictures that those left out.
  void invoke(readPlayerView).then((whole) => (view = whole));

  /** A party that is spread over several nodes gets a pane for each. */
  const groups = $derived([
    ...groupBy(view?.frames.filter(({ party }) => party.length > 0) ?? [], ({ node }) => [node]),
  ]);

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'F11') void invoke(setFullScreen);
    if (key === 'Escape') void invoke(setFullScreen, false);
  }
</script>

<svelte:head><title>Players’ map</title></svelte:head>
<svelte:window {onkeydown} />

<main>
  {#if !view || view.frames.length === 0}
    <div class="waiting">
      <h1>{view?.title}</h1>
      <p class="muted">The map grows as you explore.</p>
    </div>
  {:else if wholeMap || groups.length === 0}
    <MapPreview map={view} mostZoom={2} label="All that you have seen" />
  {:else}
    {#each groups as [node, frames], index (index)}<Surroundings {view} {node} {frames} />{/each}
  {/if}
</main>
<div class="floating row tools">
  <IconButton
    icon={MapIcon}
    label="Whole map"
    pressed={wholeMap}
    onclick={() => (wholeMap = !wholeMap)}
  />
  <IconButton icon={Maximize} label="Full screen (F11)" onclick={() => invoke(setFullScreen)} />
</div>

<style>
  main {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(32%, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 4px;
    height: 100vh;
    background: var(--border);
    font-size: max(15px, 1.3vw);
  }
  .waiting {
    display: grid;
    place-content: center;
    gap: 0.5em;
    padding: 2em;
    background: var(--bg);
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 2.6em;
  }
  .tools {
    position: fixed;
    inset: 10px 10px auto auto;
    gap: 2px;
    padding: 2px;
    opacity: 0;
    transition: opacity 0.3s;
    :global(body:hover) &,
    &:has(:global(:focus-visible)) {
      opacity: 1;
    }
  }
</style>

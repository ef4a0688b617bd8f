<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Maximize from '@lucide/svelte/icons/maximize';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { groupBy } from '../../shared/base/group-by';
  import { playerViewChanged, readPlayerView, setFullScreen } from '../../shared/ipc/play';
  import type { ElementId } from '../../shared/model/ids';
  import type { PlayerView } from '../../shared/views/player-view-types';
  import { newcomers, type PlayersScreen } from '../../shared/views/players-screen';
  import { updated } from '../../shared/views/view-update';
  import MapPreview from '../canvas/MapPreview.svelte';
  import { invoke, listen } from '../platform/bridge';
  import IconButton from '../ui/IconButton.svelte';
  import Shown from './Shown.svelte';
  import Surroundings from './Surroundings.svelte';

  const FADE_MS = 900;

  let screen: PlayersScreen | undefined = $state.raw();
  let wholeMap = $state(false);
  const view = $derived(screen?.map && { ...screen.map, pictures: screen.pictures });

  /** The map that was last in sight, so that what came while it was covered fades in too. */
  let lastDrawn: PlayerView | undefined;
  let arriving: ElementId[] = $state.raw([]);
  const opacity = new Tween(1);
  const fading = $derived({ ids: arriving, opacity: opacity.current });

  function show(next: PlayersScreen | undefined): void {
    screen = next;
    if (!next?.map || next.passage) return;
    const ids = lastDrawn ? newcomers(lastDrawn, next.map) : [];
    lastDrawn = next.map;
    if (ids.length === 0 || prefersReducedMotion.current) return;
    arriving = ids;
    void opacity.set(0, { duration: 0 });
    void opacity.set(1, { duration: FADE_MS });
  }

  listen(playerViewChanged, (update) => show(updated(screen, update)));
  // It holds every update that came before it, and the pictures that those left out.
  void invoke(readPlayerView).then(show);

  /** A party that is spread over several nodes gets a pane for each. */
  const groups = $derived.by(() => {
    const occupied = view?.frames.filter(({ party }) => party.length > 0) ?? [];
    const byNode = groupBy(occupied, ({ node }) => [node]);
    for (const { id, party } of view?.nodes ?? []) if (party && !byNode.has(id)) byNode.set(id, []);
    return [...byNode];
  });

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'F11') void invoke(setFullScreen);
    if (key === 'Escape') void invoke(setFullScreen, false);
  }
</script>

<svelte:head><title>Players’ map</title></svelte:head>
<svelte:window {onkeydown} />

<main class={{ panes: view && !screen?.passage }}>
  {#if screen?.passage}
    {#key screen.passage}<Shown text={screen.passage} pictures={screen.pictures} />{/key}
  {:else if view?.frames.length === 0 && groups.length === 0}
    <div class="waiting">
      <h1>{view.title}</h1>
      <p class="muted">The map grows as you explore.</p>
    </div>
  {:else if view && (wholeMap || groups.length === 0)}
    <MapPreview luminous map={view} {fading} mostZoom={2} label="All that you have seen" />
  {:else if view}
    {#each groups as [node, frames], index (index)}
      <Surroundings {view} {node} {frames} {fading} />
    {/each}
  {/if}
  {#if screen?.clock}<p role="timer" aria-label="Clock">{screen.clock}</p>{/if}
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
    background: var(--bg);
    font-size: max(15px, 1.3vw);
  }
  .panes {
    background: var(--border);
  }
  [role='timer'] {
    position: fixed;
    inset: 0.6em auto auto 0.6em;
    padding: 0.15em 0.6em;
    border-radius: var(--radius-large);
    background: var(--surface);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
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

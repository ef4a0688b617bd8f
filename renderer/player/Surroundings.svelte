<script lang="ts">
  import type { NodeId } from '../../shared/model/ids';
  import type { PlayerFrame, PlayerView } from '../../shared/views/player-view-types';
  import MapPreview from '../canvas/MapPreview.svelte';
  import Markdown from '../ui/Markdown.svelte';

  interface Props {
    view: PlayerView;
    node: NodeId | undefined;
    /** Those of the node that have someone in them. */
    frames: PlayerFrame[];
  }
  const { view, node, frames }: Props = $props();

  /** Of a node with more frames than this, only the party's would be legible from across a table. */
  const WHOLE_NODE_UP_TO = 10;
  const MOST_ZOOM = 1.8;

  const seen = $derived(view.frames.filter((frame) => frame.node === node));
  const shown = $derived((seen.length > WHOLE_NODE_UP_TO ? frames : seen).map(({ id }) => id));
  const vertices = $derived(
    view.vertices.filter(({ frame }) => shown.includes(frame)).map(({ id }) => id),
  );
  const focus = $derived([
    ...(node && seen.length <= WHOLE_NODE_UP_TO ? [node] : []),
    ...shown,
    ...vertices,
  ]);
</script>

<section>
  <MapPreview map={view} {focus} mostZoom={MOST_ZOOM} label="Where you are" />
  <footer>
    {#each frames as { id, name, party, readAloud, environment } (id)}
      <article aria-label={name}>
        <h2>{name} <span>{party.join(', ')}</span></h2>
        <Markdown text={readAloud || environment} />
      </article>
    {/each}
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  footer {
    display: flex;
    gap: 2em;
    max-height: 30vh;
    padding: 0.8em 1.2em;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  article {
    flex: 1;
  }
  h2 {
    font-size: 1.3em;
  }
  span {
    margin-left: 0.5em;
    color: var(--accent);
    font-size: 0.77em;
    font-weight: 500;
  }
</style>

<script lang="ts">
  import { hull } from '../../shared/geometry/boxes';
  import { boxesOf } from '../../shared/layout/extents';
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
  /** In the map's units: room on either side for a stub, and for each letter of its label. */
  const STUB = 130;
  const LETTER = 8;
  const MOST_LETTERS = 30;
  const MOST_ZOOM = 2.6;

  let width = $state(0);
  const seen = $derived(view.frames.filter((frame) => frame.node === node));
  const focus = $derived((seen.length > WHOLE_NODE_UP_TO ? frames : seen).map(({ id }) => id));
  const boxes = $derived(boxesOf([...view.nodes, ...view.frames]));
  const labels = $derived([
    ...frames.map(({ party }) => party.join(', ')),
    ...view.vertices.filter(({ frame }) => focus.includes(frame)).map(({ name }) => name),
  ]);
  const letters = $derived(Math.max(...labels.map(({ length }) => length)));
  const room = $derived(STUB + LETTER * Math.min(letters, MOST_LETTERS));
  const span = $derived(hull(focus.flatMap((id) => boxes.get(id) ?? [])).width + 2 * room);
</script>

<section bind:clientWidth={width}>
  <MapPreview
    map={view}
    {focus}
    mostZoom={Math.min(MOST_ZOOM, width / span)}
    label="Where you are"
  />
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

<script lang="ts">
  import { KINDS, type Collection } from '../../shared/model/ids';
  import { sizeOf } from '../../shared/model/lineage';
  import { barriersAt, framesOf, nodesInOrder } from '../../shared/model/lookup';
  import { nameOf } from '../../shared/model/map';
  import { counted } from '../../shared/text/wording';
  import { commandById, runCommand } from '../commands/command';
  import Slots from '../commands/Slots.svelte';
  import { session } from '../session/session.svelte';

  const COUNTED: Collection[] = ['nodes', 'frames', 'barriers', 'conduits', 'vertices'];

  const counts = $derived.by(() => {
    const map = session.shownMap;
    const places = nodesInOrder(map).filter(({ real }) => real);
    const areas = places.flatMap(({ id }) => framesOf(map, id));
    const ways = new Set(areas.flatMap(({ id }) => barriersAt(map, id)));
    const real: Partial<Record<Collection, number>> = {
      nodes: places.length,
      frames: areas.length,
      barriers: ways.size,
    };
    const inDatasphere = COUNTED.map((collection) => {
      const count = sizeOf(map[collection]) - (real[collection] ?? 0);
      return `${count.toLocaleString('en')} ${count === 1 ? KINDS[collection] : collection}`;
    });
    return places.length > 0
      ? [...inDatasphere, counted(places.length, 'real place')]
      : inDatasphere;
  });
  const [first, second] = $derived(session.selection);
</script>

<footer class="row small muted" aria-label="Status">
  <span>{counts.join(' · ')}</span>
  <span class="grow truncate selected" role="status">
    {#if second}{session.selection.length.toLocaleString('en')} selected{:else if first}{nameOf(
        session.shownMap,
        first,
      )} selected{/if}
  </span>
  <Slots place="status" />
  <button type="button" onclick={() => runCommand(commandById('help.shortcuts'))}>
    <kbd>?</kbd> shortcuts
  </button>
</footer>

<style>
  footer {
    flex: none;
    gap: 16px;
    height: 26px;
    padding: 0 12px;
    border-top: 1px solid var(--border);
    background: var(--surface);
    white-space: nowrap;
  }
  .selected,
  button:hover {
    color: var(--text);
  }
</style>

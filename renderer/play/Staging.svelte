<!-- Keeps the canvas in step with the game. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { knowledgeOf, markersOf } from '../../shared/play/as-left';
  import { frameAt } from '../../shared/play/state';
  import { stage } from '../canvas/stage.svelte';
  import { session } from '../session/session.svelte';
  import { table } from './table.svelte';

  const partyPlace = $derived(session.playing ? table.partyPlace : undefined);

  const partyNode = $derived(
    partyPlace && (frameAt(table.state.map, partyPlace)?.node ?? partyPlace),
  );

  $effect.pre(() => {
    table.recallPicked();
  });

  $effect.pre(() => {
    const game = session.showing !== 'design' ? table.state : undefined;
    stage.party = game ? markersOf(game) : new Map();
    stage.playerOptions = game ? knowledgeOf(game) : {};
  });

  $effect(() => {
    const node = partyNode;
    if (node) void tick().then(() => stage.camera?.fit([node]));
  });

  $effect(() => {
    const place = partyPlace;
    if (place) void tick().then(() => stage.camera?.keepInView(place));
  });

  /** In Play, Undo does not reach the design, so an edit to it must not pass unnoticed. */
  let knownMap = session.map;
  $effect(() => {
    const { map, playing } = session;
    const edited = playing && map !== knownMap;
    knownMap = map;
    const run = (): void => {
      if (session.map !== map) return;
      session.undoEdit();
      knownMap = session.map;
    };
    const notice = { tone: 'warning', action: { label: 'Undo the edit', run } } as const;
    if (edited) untrack(() => session.notify('That changed the map as designed.', notice));
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { nodesAt } from '../../shared/model/whereabouts';
  import { stage } from '../canvas/stage.svelte';
  import { session } from '../session/session.svelte';

  const node = $derived(nodesAt(session.map, session.selection.slice(0, 1))[0]);

  // The map beside the page shows the node that is being written, or else all of them.
  $effect(() => {
    const shown = node ? [node] : undefined;
    const asked = requestAnimationFrame(() => untrack(() => stage.camera?.fit(shown)));
    return () => cancelAnimationFrame(asked);
  });
</script>

{#await import('./Manuscript.svelte') then { default: Manuscript }}
  {#key session.loads}<Manuscript />{/key}
{/await}

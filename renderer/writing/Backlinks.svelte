<script lang="ts">
  import { linkersTo } from '../../shared/model/wiki-links';
  import { selectedAlone } from '../commands/targets';
  import ElementLinks from '../elements/ElementLinks.svelte';
  import { session } from '../session/session.svelte';

  const id = $derived(selectedAlone());
  const linkers = $derived(id ? linkersTo(session.map, id) : []);
  const ids = $derived(linkers.filter((linker) => linker !== undefined));
</script>

{#if linkers.length > 0}
  <p role="group" aria-label="Linked from">
    <span class="small muted">Linked from</span>
    {#if ids.length < linkers.length}<button type="button" onclick={() => session.reveal([])}>
        the adventure
      </button>{ids.length > 0 ? ',' : ''}{/if}
    <ElementLinks {ids} most={30} />
  </p>
{/if}

<style>
  p {
    padding: 8px 0;
    border-top: 1px solid var(--border);
  }
  button {
    color: var(--accent);
  }
</style>

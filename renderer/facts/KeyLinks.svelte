<script lang="ts">
  import { isIdOf, type ElementId, type KeyId } from '../../shared/model/ids';
  import { keyLinks, keysTo } from '../../shared/rules/key-links';
  import { frameOfKey } from '../../shared/rules/key-places';
  import ElementLink from '../elements/ElementLink.svelte';
  import ElementLinks from '../elements/ElementLinks.svelte';
  import { session } from '../session/session.svelte';

  const { id }: { id: ElementId } = $props();
  const map = $derived(session.shownMap);
  const locks = $derived(isIdOf('keys', id) ? keyLinks(map, id) : []);

  function whereabouts(keyId: KeyId): ElementId | undefined {
    const key = map.keys[keyId];
    return key && frameOfKey(map, key);
  }
</script>

{#if locks.length > 0}<p class="small">Go to what it opens: <ElementLinks ids={locks} />.</p>{/if}
{#each keysTo(map, id) as key (key)}
  {const frame = $derived(whereabouts(key))}
  <p class="small">
    <ElementLink id={key} />
    {#if map.keys[key]?.brought}is brought by the party.{:else if frame}is in <ElementLink
        id={frame}
      />.{:else}is not on the map.{/if}
  </p>
{/each}

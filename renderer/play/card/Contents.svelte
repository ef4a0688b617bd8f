<script lang="ts">
  import { contentsOf } from '../../../shared/describe/describe-place';
  import { isA, type PlaceId } from '../../../shared/model/ids';
  import { frameAt } from '../../../shared/play/state';
  import { table } from '../table.svelte';
  import Thing from './Thing.svelte';

  const { place }: { place: PlaceId } = $props();

  const { map, discovered } = $derived(table.state);
  const node = $derived(frameAt(map, place)?.node);
  const things = $derived(
    [...contentsOf(map, place), ...(node ? contentsOf(map, node) : [])].filter(
      (thing) => !isA(thing, 'items') || !discovered.has(thing.id),
    ),
  );
</script>

{#each things as thing (thing.id)}<Thing {thing} isAtHand={place === table.partyPlace} />{/each}

<script lang="ts">
  import { slotsIn, type SlotPlace } from '../../slots/slot';
  import Guarded from './Guarded.svelte';

  const { place }: { place: SlotPlace } = $props();
</script>

{#each slotsIn(place) as { id, component: Content } (id)}
  <Guarded><Content /></Guarded>
{/each}

<script lang="ts">
  import Guarded from '../ui/Guarded.svelte';
  import { slotsIn, type SlotPlace } from './slot';

  const { place }: { place: SlotPlace } = $props();
</script>

{#each slotsIn(place) as { id, component: Content } (id)}
  <Guarded><Content /></Guarded>
{/each}

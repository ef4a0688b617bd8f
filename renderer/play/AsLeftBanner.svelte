<script lang="ts">
  import { writeClock } from '../../shared/play/clock';
  import Button from '../ui/Button.svelte';
  import MapBanner from '../ui/MapBanner.svelte';
  import { table } from './table.svelte';
</script>

<MapBanner>
  <span class="truncate">As they left it, {writeClock(table.state.clock).toLowerCase()}</span>
  <Button small onclick={() => table.enter('design')}>Show as designed</Button>
</MapBanner>

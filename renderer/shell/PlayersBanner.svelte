<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import MapBanner from '../ui/MapBanner.svelte';
</script>

<MapBanner>
  <Eye size={16} />
  <span class="truncate">The players’ map. The panels still show secrets.</span>
  <Button small onclick={() => session.showAsPlayers(false)}>Show everything</Button>
</MapBanner>

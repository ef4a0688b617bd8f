<script lang="ts">
  import type { Trap } from '../../shared/analysis/proof/explain-trap';
  import { writeTrap } from '../../shared/analysis/proof/wording';
  import type { AtlasMap } from '../../shared/model/map';
  import { session } from '../session/session.svelte';

  const { map, trap }: { map: AtlasMap; trap: Trap } = $props();
</script>

{writeTrap(map, trap)}
<button type="button" class="link" onclick={() => session.reveal([trap.move.via])}>Show</button>

<script lang="ts">
  import { groupBy } from '../../../shared/base/group-by';
  import { isAlive } from '../../../shared/play/state';
  import { table } from '../table.svelte';
  import Group from './Group.svelte';

  /** The living come first, and the dead of each place apart from them. */
  const groups = $derived([
    ...groupBy(
      [...table.state.party.values()].sort((a, b) => Number(isAlive(b)) - Number(isAlive(a))),
      (who) => [[who.place, isAlive(who), who.deleted === true].join()],
    ),
  ]);
</script>

{#each groups as [key, group] (key)}<Group {group} />{/each}

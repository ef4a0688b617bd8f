<!-- The foot of a table whose first column is a die. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import {
    rollDieTable,
    wordsOfRoll,
    type DieTable,
    type TableRoll,
  } from '../../shared/dice/die-table';
  import { abridged } from '../../shared/text/wording';
  import { freshDice } from '../platform/fresh-dice';
  import Button from './Button.svelte';

  interface Props {
    table: DieTable;
    onroll: (roll: TableRoll) => void;
  }
  const { table, onroll }: Props = $props();
  const MOST_FAULTS = 3;
  let rolled: TableRoll | undefined = $state.raw();
</script>

<span class="roller small">
  <span class="row">
    <Button small icon={Dices} onclick={() => onroll((rolled = rollDieTable(freshDice(), table)))}>
      Roll {table.die}
    </Button>
    <!-- Drawn anew for each roll, so that the same number twice is seen to be a second one. -->
    <span role="status">
      {#key rolled}<strong>{rolled ? wordsOfRoll(rolled) : ''}</strong>{/key}
    </span>
  </span>
  {#each abridged(table.faults, MOST_FAULTS) as fault, index (index)}
    <span class="fault">{fault}</span>
  {/each}
</span>

<style>
  .roller {
    display: grid;
    gap: 2px;
    padding-top: 6px;
    font-style: normal;
    white-space: normal;
  }
  strong {
    color: var(--accent);
    animation: land 0.35s;
  }
  .fault {
    color: var(--warning);
  }
  @keyframes land {
    from {
      opacity: 0;
    }
  }
</style>

<script lang="ts">
  import { writeClock } from '../../shared/play/clock';
  import Button from '../ui/Button.svelte';
  import { table } from './table.svelte';
</script>

<div class="floating row" role="status">
  <span class="truncate">As they left it, {writeClock(table.state.clock).toLowerCase()}</span>
  <Button small onclick={() => table.enter('design')}>Show as designed</Button>
</div>

<style>
  div {
    position: absolute;
    inset: 10px 0 auto;
    width: fit-content;
    max-width: 90%;
    margin: auto;
    padding: 5px 6px 5px 12px;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>

<script lang="ts">
  import {
    giveItem,
    handOver,
    loseExcess,
    useBelonging,
  } from '../../../shared/play/actions/carrying';
  import { cypherLimitOf, cyphersOn, writeBelonging } from '../../../shared/play/belongings';
  import { isAble } from '../../../shared/play/characters';
  import StoryText from '../../elements/StoryText.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { preview } from '../acting';
  import { table } from '../table.svelte';

  const { id, onclose }: { id: number; onclose: () => void } = $props();

  const who = $derived(table.state.party.get(id));
</script>

{#if who}
  {const [cyphers, limit] = $derived([cyphersOn(who), cypherLimitOf(table.state, who)])}
  <Dialog
    title="What {who.name} carries"
    description="Cyphers: {cyphers}, with a limit of {limit}."
    width={560}
    {onclose}
  >
    <ul class="plain-list stack">
      {#each who.belongings as thing, index (index)}
        <li class="card" aria-label={thing.name}>
          <div class="row">
            <p class="grow">
              <strong>{writeBelonging(thing)}</strong>
              <span class="small muted">
                {thing.kind === 'other' ? '' : thing.kind}{thing.depletion &&
                  `, depletion ${thing.depletion}`}
              </span>
            </p>
            {#if isAble(table.state, who) && !thing.depleted}
              <Button small onclick={() => (onclose(), preview(useBelonging(who, index), who))}>
                Use
              </Button>
            {/if}
            <Button small onclick={() => preview(handOver(who, index))}>Hand over</Button>
          </div>
          {#if thing.text}<StoryText text={thing.text} />{/if}
        </li>
      {:else}
        <li class="muted">Nothing.</li>
      {/each}
    </ul>
    {#snippet footer()}
      {#if cyphers > limit}
        <Button variant="danger" onclick={() => preview(loseExcess(who))}>Lose the excess</Button>
      {/if}
      <Button onclick={() => preview(giveItem(who))}>Give an item…</Button>
      <Button variant="primary" onclick={onclose}>Done</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .card {
    display: grid;
    gap: 4px;
    padding: 8px 10px;
    overflow-wrap: anywhere;
  }
</style>

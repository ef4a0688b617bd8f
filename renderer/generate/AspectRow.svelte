<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pin from '@lucide/svelte/icons/pin';
  import { pinField } from '../../shared/generate/held';
  import { withRealRoll, type Rollable, type RollableAspect } from '../../shared/generate/reroll';
  import { session } from '../session/session.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { rerollOne } from './rolling';
  import RollLine from './RollLine.svelte';

  const { element, aspect }: { element: Rollable; aspect: RollableAspect } = $props();

  const isFree = $derived(!aspect.held && !element.pinned);
  const word = $derived(aspect.label.toLowerCase());

  function enter(index: number, faces: number[]): void {
    rerollOne(element.id, aspect.id, withRealRoll(aspect, index, faces));
  }
</script>

<div class="aspect">
  <div class="row title">
    <span class="grow">{aspect.label}</span>
    <IconButton
      small
      icon={Dices}
      label="Re-roll {word}"
      disabled={!isFree}
      onclick={() => rerollOne(element.id, aspect.id)}
    />
    <IconButton
      small
      icon={Pin}
      label="Pin {word}"
      tip={aspect.held
        ? 'Pinned, or typed by you. Unpin it to let the dice replace it.'
        : 'Keep this through re-rolls'}
      pressed={aspect.held}
      disabled={element.pinned}
      onclick={() => session.dispatch(pinField(element.id, aspect.id, !aspect.held))}
    />
  </div>
  {#each aspect.rolls as roll, index (index)}
    <RollLine
      {roll}
      subject={aspect.label}
      onenter={isFree ? (faces) => enter(index, faces) : undefined}
    />
  {/each}
</div>

<style>
  .aspect {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  .title {
    gap: 2px;
  }
</style>

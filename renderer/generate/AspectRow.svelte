<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pin from '@lucide/svelte/icons/pin';
  import type { Snippet } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    label: string;
    held: boolean;
    /** Why its pin cannot be changed here, if it cannot. */
    fixed?: string;
    onroll: () => void;
    onpin: (pinned: boolean) => void;
    children?: Snippet;
  }
  const { label, held, fixed, onroll, onpin, children }: Props = $props();

  const word = $derived(label.toLowerCase());
  const tip = $derived(
    held
      ? 'Pinned, or typed by you. Unpin it to let the dice replace it.'
      : 'Keep this through re-rolls',
  );
</script>

<div class="aspect">
  <div class="row title">
    <span class="grow">{label}</span>
    <IconButton
      small
      icon={Dices}
      label="Re-roll {word}"
      disabled={held || !!fixed}
      onclick={onroll}
    />
    <IconButton
      small
      icon={Pin}
      label="Pin {word}"
      tip={fixed ?? tip}
      pressed={held}
      disabled={!!fixed}
      onclick={() => onpin(!held)}
    />
  </div>
  {@render children?.()}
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

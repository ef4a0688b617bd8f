<!-- One fighter's attack. It stays at hand after their turn, for those who act twice. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Sword from '@lucide/svelte/icons/sword';
  import type { Action } from '../../../shared/play/turn';
  import IconButton from '../../ui/IconButton.svelte';
  import { act } from '../acting';

  interface Props {
    name: string;
    hasActed: boolean;
    disabled?: boolean;
    attack: () => Action;
  }
  const { name, hasActed, disabled = false, attack }: Props = $props();
</script>

<span class={{ waiting: !hasActed }}>
  <IconButton
    small
    icon={hasActed ? Check : Sword}
    label="{name} attacks{hasActed ? ' again' : ''}"
    {disabled}
    onclick={() => act(attack())}
  />
</span>

<style>
  span {
    display: flex;
  }
  .waiting :global(button:enabled) {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { PlaceId } from '../../../shared/model/ids';
  import type { Fight } from '../../../shared/model/play/fight';
  import type { Combatant } from '../../../shared/play/casualties';
  import { foeAttacks } from '../../../shared/play/fight/defend';
  import { hasActed } from '../../../shared/play/fight/rounds';
  import { ELEMENT_ICONS } from '../../elements/element-options';
  import { session } from '../../session/session.svelte';
  import MenuButton from '../../ui/MenuButton.svelte';
  import { tooltip } from '../../ui/tooltip';
  import { foeItems } from '../menu-items';
  import HealthButton from './HealthButton.svelte';
  import TurnButton from './TurnButton.svelte';

  const { foe, place, fight }: { foe: Combatant; place: PlaceId; fight: Fight } = $props();
</script>

<div class="row">
  <button
    type="button"
    class="row grow"
    onclick={() => session.select([foe.occupant])}
    {@attach tooltip('Read its stat block')}
  >
    <ELEMENT_ICONS.occupants size={15} /><span class="truncate">{foe.name}</span>
  </button>
  <HealthButton of={foe} />
  <TurnButton
    name={foe.name}
    hasActed={hasActed(fight, foe)}
    attack={() => foeAttacks(place, foe)}
  />
  <MenuButton label="More for {foe.name}" icon={Ellipsis} items={() => foeItems(place, foe)} />
</div>

<style>
  div {
    gap: 2px;
  }
  button {
    gap: 7px;
    color: var(--danger);
    :global(svg) {
      flex: none;
    }
  }
</style>

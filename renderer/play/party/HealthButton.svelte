<script lang="ts">
  import { strike } from '../../../shared/play/actions/creatures';
  import type { Combatant } from '../../../shared/play/casualties';
  import { act } from '../acting';
  import Gauge from './Gauge.svelte';

  const { of }: { of: Combatant } = $props();
</script>

<Gauge
  label="{of.name}: health"
  tip="{of.name}: {of.left > 0 ? 'damage or heal it' : 'defeated'}"
  left={of.left}
  full={of.full}
  onclick={() => act(strike(of))}
/>

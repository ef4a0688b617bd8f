<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Severity } from '../../shared/checks/check';

  const LOOKS = {
    error: { icon: CircleX, colour: 'var(--danger)' },
    warning: { icon: TriangleAlert, colour: 'var(--warning)' },
    note: { icon: Info, colour: 'var(--muted)' },
  };

  const { severity }: { severity: Severity } = $props();
  const look = $derived(LOOKS[severity]);
</script>

<look.icon size={15} color={look.colour} role="img" aria-label={severity} />

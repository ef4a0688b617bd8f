<script lang="ts">
  import { untrack } from 'svelte';
  import { keyLinks } from '../../shared/rules/key-links';
  import { selectedAlone } from '../commands/targets';
  import { session } from '../session/session.svelte';
  import { routePicker } from './route-picker.svelte';

  const lit = $derived.by(() => {
    const only = selectedAlone();
    if (routePicker.walked.length > 0) return routePicker.walked;
    if (routePicker.lit.length > 0) return routePicker.lit;
    return only ? keyLinks(session.shownMap, only) : [];
  });
  /** So that an edit which leaves the same things lit does not redraw them. */
  const signature = $derived(lit.join());

  $effect(() => {
    if (!signature) return;
    const mine = untrack(() => lit);
    session.highlight = mine;
    return () => {
      session.highlight = [];
    };
  });

  $effect(() => {
    void session.loads;
    routePicker.pick();
  });
</script>

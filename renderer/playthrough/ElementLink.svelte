<script lang="ts">
  import type { ElementId } from '../../shared/model/ids';
  import { findElement, nameOf } from '../../shared/model/map';
  import { session } from '../session/session.svelte';

  const { id }: { id: ElementId } = $props();
</script>

<button type="button" onclick={() => findElement(session.shownMap, id) && session.reveal([id])}>
  {nameOf(session.shownMap, id)}
</button>

<style>
  button {
    color: var(--accent);
    overflow-wrap: anywhere;
    &:hover {
      text-decoration: underline;
    }
  }
</style>

<script lang="ts">
  import type { ElementId } from '../../shared/model/ids';
  import { findElement, nameOf } from '../../shared/model/map';
  import { session } from '../session/session.svelte';

  const { id }: { id: ElementId } = $props();

  function reveal(event: MouseEvent): void {
    event.preventDefault();
    if (findElement(session.shownMap, id)) session.reveal([id]);
  }
</script>

<!-- A link wraps with its sentence, which a button cannot. -->
<a href="#{id}" draggable="false" onclick={reveal}>{nameOf(session.shownMap, id)}</a>

<style>
  a {
    text-decoration: none;
    color: var(--accent);
    overflow-wrap: anywhere;
    &:hover {
      text-decoration: underline;
    }
  }
</style>

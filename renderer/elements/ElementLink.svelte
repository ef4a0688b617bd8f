<script lang="ts">
  import { isIdOf, type ElementId } from '../../shared/model/ids';
  import { findElement, nameOf } from '../../shared/model/map';
  import { placesOf } from '../../shared/model/whereabouts';
  import { session } from '../session/session.svelte';

  const { id }: { id: ElementId } = $props();

  // In a sentence, “Studio – ?” would read as a slip.
  const words = $derived.by(() => {
    const { shownMap: map } = session;
    const conduit = isIdOf('conduits', id) ? map.conduits[id] : undefined;
    const [only, other] = placesOf(map, id);
    const isStub = conduit && !conduit.name && only && !other;
    return isStub ? `the conduit at ${nameOf(map, only)}` : nameOf(map, id);
  });

  function reveal(event: MouseEvent): void {
    event.preventDefault();
    if (findElement(session.shownMap, id)) session.reveal([id]);
  }
</script>

<!-- A link wraps with its sentence, which a button cannot. -->
<a href="#{id}" draggable="false" onclick={reveal}>{words}</a>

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

<script lang="ts">
  import { emblemOf } from '../../../shared/emblems/emblem-of';
  import { emblemLabel } from '../../../shared/emblems/search';
  import type { FrameId } from '../../../shared/model/ids';
  import { session } from '../../session/session.svelte';
  import Emblem from '../../ui/Emblem.svelte';
  import Field from '../../ui/Field.svelte';
  import { chooseEmblem } from '../choose-emblem';

  const { ids }: { ids: readonly FrameId[] } = $props();
  const id = $props.id();

  const frames = $derived(ids.flatMap((each) => session.map.frames[each] ?? []));
  const first = $derived(frames[0]);
  const emblem = $derived(first && emblemOf(first));
  const mixed = $derived(frames.some((frame) => emblemOf(frame) !== emblem));
</script>

<Field label="Emblem">
  {#snippet children(control)}
    <button
      type="button"
      class="control row"
      aria-haspopup="dialog"
      {...control}
      aria-describedby={id}
      onclick={() => chooseEmblem(ids)}
    >
      {#if first && emblem && !mixed}
        <Emblem {emblem} seed={first.name} size={20} />
        <span {id} class="truncate">
          {emblemLabel(emblem)}
          {#if frames.every((frame) => frame.emblem === undefined)}
            <span class="muted">(suggested)</span>
          {/if}
        </span>
      {:else}
        <span {id} class="muted">Mixed</span>
      {/if}
    </button>
  {/snippet}
</Field>

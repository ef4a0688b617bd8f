<script lang="ts">
  import { findElement } from '../../shared/model/map';
  import { focusMap } from '../commands/panes.svelte';
  import Slots from '../commands/Slots.svelte';
  import { session } from '../session/session.svelte';
  import Controls from './controls/Controls.svelte';
  import { formFor } from './forms/forms';
  import InspectorHeader from './InspectorHeader.svelte';

  const form = $derived(formFor(session.map, session.selection));
  const madeInPlay = $derived(
    !!session.playedMap && session.selection.some((id) => !findElement(session.map, id)),
  );
  /** Another selection gets fresh controls, with no half-typed number left in them. */
  const subject = $derived(`${session.loads} ${session.selection.length} ${session.selection[0]}`);
  let root: HTMLElement;

  // Following a link replaces the control that had the focus, which must not fall out of the panel.
  $effect.pre(() => {
    void subject;
    if (root?.contains(document.activeElement)) root.focus();
    root?.scrollTo(0, 0);
  });

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.defaultPrevented || event.isComposing || root.querySelector(':popover-open')) return;
    if (key !== 'Escape' && !(key === 'Enter' && target instanceof HTMLInputElement)) return;
    event.preventDefault();
    focusMap();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears keys pressed in its fields) -->
<div
  class="inspector"
  tabindex="-1"
  bind:this={root}
  onfocusout={() => queueMicrotask(() => session.closeStep())}
  {onkeydown}
>
  {#if madeInPlay}
    <p class="small muted">Made in play, so it can be read here and not edited.</p>
    <Slots place="made-in-play" />
  {:else}
    <InspectorHeader />
    {#key subject}<div id="inspector-form"><Controls controls={form.usual} /></div>{/key}
    <Slots place="inspector" />
    {#key subject}<Controls controls={form.more} />{/key}
  {/if}
</div>

<style>
  .inspector {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 8px 12px 16px;
    overflow: hidden auto;
    outline: none;
  }
  .inspector > p {
    margin-bottom: 8px;
  }
  #inspector-form {
    margin-bottom: 12px;
    /* Buttons that follow the form carry on its last row of buttons. */
    &:has(+ :global(.row)):has(:global(:last-child > .headed)) {
      margin-bottom: 0;
    }
  }
</style>

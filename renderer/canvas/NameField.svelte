<script lang="ts">
  import { onMount } from 'svelte';
  import { renameElement, updateElements } from '../../shared/edits/update';
  import { centreOf } from '../../shared/geometry/boxes';
  import { clamp } from '../../shared/geometry/points';
  import { isIdOf, type ElementId } from '../../shared/model/ids';
  import { findElement, givenName } from '../../shared/model/map';
  import { kindWord } from '../../shared/model/real-world';
  import { placesOf } from '../../shared/model/whereabouts';
  import { focusMap } from '../commands/panes.svelte';
  import { session } from '../session/session.svelte';
  import { toScreen, type Camera } from './camera';
  import { anchorOf, labelBoxOf } from './probe';
  import { stage } from './stage.svelte';
  import type { Surface } from './surface';

  interface Props {
    id: ElementId;
    surface: Surface;
    camera: Camera;
  }
  const props: Props = $props();
  // svelte-ignore state_referenced_locally (each element gets a field of its own)
  const { id, surface } = props;

  const HALF_WIDTH_PX = 90;
  const INSET = 14;
  const element = findElement(session.map, id);
  const original = givenName(element);
  const kind = kindWord(session.map, id);
  let input: HTMLInputElement;

  // It stays where the name was, though a longer name may find another side.
  const label = labelBoxOf(surface, id);
  const [place] = placesOf(session.map, id);
  const box = label ?? anchorOf(surface, id) ?? (place && anchorOf(surface, place)) ?? surface.area;

  const at = $derived.by(() => {
    const { camera } = props;
    // It is wide enough to cover the old name.
    const half = clamp(
      (box.width / 2) * camera.zoom + INSET,
      HALF_WIDTH_PX,
      label ? 2 * HALF_WIDTH_PX : HALF_WIDTH_PX,
    );
    const point = toScreen(camera, centreOf(box));
    const { width, height } = surface.size;
    return {
      left: clamp(point.x, half + 4, width - half - 4) - half,
      top: clamp(point.y, 20, height - 20) - 14,
      width: 2 * half,
    };
  });

  function write(text: string): void {
    if (!isIdOf('captions', id)) session.type(renameElement(id, text));
    else
      session.type(
        updateElements([id], 'Edit caption', (caption) => (caption.text = text), `text of ${id}`),
      );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (
      event.isComposing ||
      (!['Enter', 'Escape', 'Tab'].includes(event.key) &&
        !(event.altKey && event.key.startsWith('Arrow')))
    )
      return;
    if (event.key === 'Escape' && input.value !== original) write(original);
    event.preventDefault();
    focusMap();
    // Alt and an arrow ends this name and goes straight on to the next frame.
    if (event.altKey) document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event));
  }

  function onblur(): void {
    // The field can lose the focus by being removed, when state must not change.
    queueMicrotask(() => {
      session.closeStep();
      if (stage.renaming === id && !input?.matches(':focus')) stage.renaming = undefined;
    });
  }

  // An undo changes the name under the field, or takes the thing away.
  $effect(() => {
    const named = findElement(session.map, id);
    if (!named) focusMap();
    else if (input.value !== givenName(named)) input.value = givenName(named);
  });

  onMount(() => {
    input.focus();
    input.select();
  });
</script>

<input
  bind:this={input}
  class="control"
  aria-label="Name of the {kind}"
  placeholder="Name this {kind}"
  spellcheck="false"
  style:left="{at.left}px"
  style:top="{at.top}px"
  style:width="{at.width}px"
  oninput={() => write(input.value)}
  {onkeydown}
  {onblur}
/>

<style>
  input {
    position: absolute;
    box-shadow: var(--shadow);
    font-weight: 600;
    text-align: center;
  }
</style>

<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { findPicture } from '../../shared/model/pictures';
  import { writePictureMark, type PictureMark } from '../../shared/text/picture-marks';
  import { pictureUrl } from '../elements/pictures';
  import { session } from '../session/session.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { InText } from './widgets';

  const { value: mark, view, position }: InText<PictureMark & { length: number }> = $props();
  const picture = $derived(findPicture(session.map.pictures, mark.source));
  let field: HTMLInputElement | undefined = $state();

  function rewrite(insert: string, userEvent: string): void {
    const from = position();
    view.dispatch({ changes: { from, to: from + mark.length, insert }, userEvent });
  }

  function leave(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    view.dispatch({ selection: { anchor: position() + mark.length } });
    view.focus();
  }

  // A stored caption has no space at its end, which one being typed must keep.
  $effect(() => {
    const { caption } = mark;
    if (field && field.value.replace(/\s+/g, ' ').trim() !== caption) field.value = caption;
  });
</script>

{#if picture}
  <img
    src={pictureUrl(picture)}
    width={picture.width}
    height={picture.height}
    alt={mark.caption}
    draggable="false"
  />
{/if}
<span class="row">
  <input
    class="grow"
    aria-label="Caption"
    placeholder="Caption"
    maxlength="400"
    bind:this={field}
    onkeydown={leave}
    oninput={({ currentTarget }) =>
      rewrite(writePictureMark({ ...mark, caption: currentTarget.value.trim() }), 'input.type')}
  />
  <Checkbox
    label="For players"
    value={mark.forPlayers}
    onchange={(forPlayers) => rewrite(writePictureMark({ ...mark, forPlayers }), 'input.picture')}
  />
  <IconButton
    small
    icon={Trash}
    label="Remove the picture"
    onclick={() => (rewrite('', 'delete.picture'), view.focus())}
  />
</span>

<style>
  img {
    display: block;
    max-width: 100%;
    height: auto;
    max-height: 380px;
    object-fit: contain;
    object-position: left;
  }
  .row {
    padding-top: 2px;
    font: var(--text-small) / 1.45 var(--font);
    white-space: nowrap;
  }
  input {
    margin-left: -4px;
    padding: 2px 4px;
    border-radius: var(--radius);
    border: 0;
    background: none;
    font-style: italic;
  }
</style>

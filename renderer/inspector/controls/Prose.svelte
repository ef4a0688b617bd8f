<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick } from 'svelte';
  import { followLink } from '../../../shared/model/link-targets';
  import { hasMarkup, type Span } from '../../../shared/text/markdown';
  import { session } from '../../session/session.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Markdown from '../../ui/Markdown.svelte';
  import TextArea from '../../ui/TextArea.svelte';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    onchange: (value: string) => unknown;
  }
  const { label, value, placeholder, onchange }: Props = $props();
  let root: HTMLElement;
  let editing = $state(false);
  /** Kept from the text box, so that leaving it moves nothing from under the pointer. */
  let height = $state(0);

  async function edit(): Promise<void> {
    editing = true;
    await tick();
    root.querySelector('textarea')?.focus();
  }

  function onblur({ currentTarget }: { currentTarget: HTMLElement }): void {
    // Switching to another window leaves the cursor where it was.
    if (document.activeElement === currentTarget) return;
    height = currentTarget.offsetHeight;
    editing = false;
  }

  function follow({ wiki }: Span): (() => void) | undefined {
    const id = wiki ? followLink(session.map, wiki, session.selection[0]).id : undefined;
    return id && (() => session.reveal([id]));
  }
</script>

<div class="prose" bind:this={root}>
  {#if editing || !hasMarkup(value)}
    <TextArea
      rows={1}
      {label}
      {value}
      {placeholder}
      {onchange}
      onfocus={() => (editing = true)}
      {onblur}
    />
  {:else}
    <p class="small muted">{label}</p>
    <span>
      <IconButton small icon={Pencil} label="Edit {label.toLowerCase()}" onclick={edit} />
    </span>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the pencil does the same) -->
    <div
      class="control"
      style:min-height="{height}px"
      onclick={({ target }) => target instanceof HTMLButtonElement || edit()}
    >
      <Markdown text={value} {follow} />
    </div>
  {/if}
</div>

<style>
  .prose {
    position: relative;
  }
  span {
    position: absolute;
    top: -4px;
    right: 0;
  }
  .control {
    margin-top: 3px;
    padding-block: 4px;
    cursor: text;
  }
</style>

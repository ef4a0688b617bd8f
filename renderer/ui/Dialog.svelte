<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    description?: string;
    width?: number;
    /** Fixes the height, for content that fills it. It never outgrows the window. */
    height?: number;
    /** With no title bar or padding, near the top of the window, and closed by a click outside. */
    bare?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }
  const {
    title,
    description,
    width = 480,
    height,
    bare = false,
    onclose,
    children,
    footer,
  }: Props = $props();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      // A dialog that is removed rather than closed does not hand the focus back by itself.
      const focusIsLost = !document.activeElement?.matches(':not(body, dialog *)');
      dialog.close();
      if (focusIsLost && opener instanceof HTMLElement) opener.focus();
    };
  }

  function oncancel(event: Event): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  class={['floating', { bare }]}
  aria-label={title}
  closedby={bare ? 'any' : 'closerequest'}
  style:width="{width}px"
  style:height={height && `${height}px`}
  {oncancel}
  {@attach showModal}
>
  {#if !bare}
    <header>
      <h2>{title}</h2>
      {#if description}<p class="muted">{description}</p>{/if}
    </header>
  {/if}
  <div class="body">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  <!-- Last, so that the first field takes the focus. -->
  {#if !bare}<div class="close">
      <IconButton icon={X} label="Close dialog" tip="" onclick={onclose} />
    </div>{/if}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 48px);
    flex-direction: column;
    overflow: hidden;
    background: var(--surface);
    &[open] {
      display: flex;
    }
    &::backdrop {
      background: light-dark(#19222d4d, #05080c8c);
    }
  }
  header {
    padding: 16px 52px 8px 20px;
  }
  h2 {
    font-size: var(--text-large);
  }
  .body {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 12px;
    min-height: 0;
    padding: 8px 20px 20px;
    overflow: auto;
  }
  footer {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--border);
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
  }
  .bare {
    margin-top: 12vh;
    max-height: 80vh;
    background: var(--raised);
    .body {
      max-height: 440px;
      padding: 0;
    }
  }
</style>

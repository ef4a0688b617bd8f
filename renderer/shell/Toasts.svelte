<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Attachment } from 'svelte/attachments';
  import { notices, type Notice } from '../session/notices.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

  /** An error stays until it is dismissed. The rest stay long enough to read, and while pointed at. */
  function expire({ id, message, tone, action }: Notice): Attachment {
    return (toast) => {
      if (tone === 'error') return;
      const timer = setInterval(
        () => toast.matches(':hover, :focus-within') || notices.dismiss(id),
        (action ? 9000 : 3500) + 40 * message.length,
      );
      return () => clearInterval(timer);
    };
  }

  function act(notice: Notice): void {
    notices.dismiss(notice.id);
    notice.action?.run();
  }

  /** Shown afresh for each notice, which lifts it above any dialog opened since. */
  function raise(list: HTMLElement): () => void {
    list.togglePopover(notices.shown.length > 0);
    return () => list.togglePopover(false);
  }
</script>

<div class="toasts" popover="manual" {@attach raise}>
  {#each notices.shown as notice (notice.id)}
    {const Glyph = $derived(ICONS[notice.tone ?? 'info'])}
    <div class="toast floating row" role="alert" {@attach expire(notice)}>
      <span class={notice.tone}><Glyph size={16} /></span>
      <p class="grow">{notice.message}</p>
      {#if notice.action}<Button small onclick={() => act(notice)}>
          {notice.action.label}
        </Button>{/if}
      <IconButton
        small
        icon={X}
        label="Dismiss"
        tip=""
        onclick={() => notices.dismiss(notice.id)}
      />
    </div>
  {/each}
</div>

<style>
  .toasts {
    /* Above the dock, whose rows they would hide. */
    inset: auto 0 calc(anchor(--map bottom, 54px) + 14px);
    max-width: min(560px, 90vw);
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  .toast {
    width: fit-content;
    margin: 6px auto 0;
    padding: 8px 8px 8px 12px;
    pointer-events: auto;
  }
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
  span {
    display: flex;
    color: var(--accent);
  }
  .warning {
    color: var(--warning);
  }
  .error {
    color: var(--danger);
  }
</style>

<script lang="ts">
  import type { Point } from '../../shared/model/fields';
  import { rowAfterKey } from './list-keys';
  import type { MenuItem } from './types';

  interface Props {
    label?: string;
    items: readonly MenuItem[];
    /** In window coordinates. */
    at: Point;
    onclose: () => void;
  }
  const { label = 'Actions', items, at, onclose }: Props = $props();
  let menu: HTMLElement;

  const choices = (): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  // Manual, because the release of the right button that opened it would dismiss an automatic one.
  function show(element: HTMLElement): void {
    element.showPopover();
    element.style.left = `${Math.max(4, Math.min(at.x, innerWidth - element.offsetWidth - 4))}px`;
    element.style.top = `${Math.max(4, Math.min(at.y, innerHeight - element.offsetHeight - 4))}px`;
    element.focus();
  }

  const opener = document.activeElement;
  function close(): void {
    if (opener instanceof HTMLElement) opener.focus();
    onclose();
  }

  function choose(item: MenuItem): void {
    close();
    item.run();
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Enter' || event.key === ' ') return;
    event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') return close();
    const all = choices();
    const row = all.findIndex((choice) => choice === document.activeElement);
    const typed = [...all.slice(row + 1), ...all].find((choice) =>
      choice.innerText.toLowerCase().startsWith(event.key),
    );
    (all[rowAfterKey(event.key, row, all.length) ?? -1] ?? typed)?.focus();
  }
</script>

<svelte:window
  onblur={onclose}
  onpointerdowncapture={({ target }) =>
    target instanceof Node && !menu.contains(target) && onclose()}
/>

<div
  class="floating"
  popover="manual"
  role="menu"
  aria-label={label}
  tabindex="-1"
  {onkeydown}
  bind:this={menu}
  {@attach show}
>
  {#each items as item, index (index)}
    {#if index > 0 && item.group !== items[index - 1]?.group}<hr />{/if}
    <button
      type="button"
      class="row"
      role="menuitem"
      disabled={item.disabled}
      onclick={() => choose(item)}
      onpointermove={(event) => event.currentTarget.focus()}
    >
      <span class="icon muted">
        {#if item.icon}<item.icon size={15} />{/if}
      </span>
      <span class="grow truncate">{item.label}</span>
      {#if item.shortcut}<span class="small muted shortcut">{item.shortcut}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    inset: auto;
    min-width: 190px;
    max-width: 380px;
    max-height: calc(100vh - 8px);
    margin: 0;
    padding: 4px;
    outline: none;
  }
  button {
    width: 100%;
    height: 27px;
    padding: 0 8px;
    border-radius: var(--radius);
    &:focus {
      background: var(--accent-soft);
    }
    &:disabled {
      opacity: 0.45;
    }
  }
  .icon {
    display: flex;
    width: 15px;
  }
  .shortcut {
    margin-left: 16px;
  }
  hr {
    margin: 4px;
    border: 0;
    border-top: 1px solid var(--border);
  }
</style>

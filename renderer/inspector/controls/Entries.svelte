<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { capitalised } from '../../../shared/text/wording';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Control } from '../field';
  import Controls from './Controls.svelte';

  interface Props {
    noun: string;
    entries: { title: string; controls: () => (Control | undefined)[]; onremove?: () => void }[];
    onadd?: () => void;
    onpick?: () => void;
  }
  const { noun, entries, onadd, onpick }: Props = $props();
  let root: HTMLElement;

  /** The button that was pressed may be gone afterwards, so the focus is sent on. */
  async function thenFocus(action: (() => void) | undefined, selector: string): Promise<void> {
    action?.();
    await tick();
    root.querySelector<HTMLElement>(selector)?.focus();
  }
  const NEWEST_FIELD =
    ':scope > fieldset:last-of-type > .controls :is(input, textarea, select, button)';
</script>

{#snippet picker()}
  {#if onpick}<IconButton small icon={Dice5} label="Pick or roll a {noun}" onclick={onpick} />{/if}
{/snippet}

<div class="stack" bind:this={root}>
  {#each entries as { title, controls, onremove }, index (index)}
    <fieldset class="card" aria-label={title}>
      <div class="row title">
        <span class="eyebrow grow">{title}</span>
        {#if !onadd}{@render picker()}{/if}
        {#if onremove}<IconButton
            small
            icon={X}
            label="Remove {title.toLowerCase()}"
            onclick={() => thenFocus(onremove, ':scope > .add button')}
          />{/if}
      </div>
      <Controls controls={controls()} />
    </fieldset>
  {/each}
  {#if onadd}
    <div class="row add">
      <Button
        small
        icon={Plus}
        aria-label="Add {noun}"
        onclick={() => thenFocus(onadd, NEWEST_FIELD)}
      >
        {capitalised(noun)}
      </Button>
      {@render picker()}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 8px;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 2px 8px 8px;
    &:has(> :global(.controls > :last-child > .section)) {
      padding-bottom: 0;
    }
  }
  .title {
    height: 28px;
    margin-right: -4px;
  }
  .title,
  .add {
    gap: 2px;
  }
</style>

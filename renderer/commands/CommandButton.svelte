<script lang="ts">
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { shownShortcut } from './chords';
  import { runCommand, whyNot, type Command } from './command';

  const { command, word }: { command: Command; word?: string } = $props();

  const reason = $derived(whyNot(command));
  const label = $derived(command.title.replace('…', ''));
  const shortcut = $derived(shownShortcut(command));
  const tip = $derived(
    [shortcut ? `${label} (${shortcut})` : label, reason ?? command.detail?.()]
      .filter(Boolean)
      .join('\n'),
  );

  const events = {
    onclick: () => runCommand(command),
    // The focus stays on the map, so its single keys go on working.
    onmousedown: (event: MouseEvent) => event.preventDefault(),
  };
</script>

{#if command.icon}
  <IconButton
    icon={command.icon}
    {label}
    {tip}
    {word}
    pressed={command.checked?.()}
    aria-disabled={!!reason}
    {...events}
  />
{:else}
  <Button variant="ghost" disabled={!!reason} {...events}>{label}</Button>
{/if}

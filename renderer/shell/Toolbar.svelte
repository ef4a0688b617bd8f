<script lang="ts">
  import type { CommandId } from '../../shared/ipc/command-ids';
  import { commandById, type Command } from '../commands/command';
  import { commandGroups } from '../commands/command-groups';
  import CommandButton from '../commands/CommandButton.svelte';
  import Slots from '../commands/Slots.svelte';

  /** The buttons that a newcomer looks for first. */
  const WORDS: Partial<Record<Command['id'], string>> = {
    'add.node': 'Node',
    'add.frame': 'Frame',
    'generate.map': 'Generate',
    'file.import': 'Import',
    'file.export': 'Export',
  };
  const groups = commandGroups((command) => command.toolbar);
</script>

{#snippet buttons(ids: CommandId[])}
  {#each ids.map(commandById) as command (command.id)}<CommandButton {command} />{/each}
{/snippet}

<header aria-label="Toolbar" data-region>
  {@render buttons(['view.outline'])}
  {#each groups as group, index (index)}
    <span class="divider"></span>
    {#each group as command (command.id)}<CommandButton {command} word={WORDS[command.id]} />{/each}
  {/each}
  <span class="grow"></span>
  <Slots place="toolbar" />
  {@render buttons(['find.text', 'find.command'])}
  <span class="divider"></span>
  {@render buttons(['view.as-players', 'view.theme', 'view.side'])}
</header>

<style>
  header {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    padding: 6px 8px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .divider {
    width: 1px;
    height: 18px;
    margin: 0 5px;
    background: var(--border);
  }
</style>

import CommandIcon from '@lucide/svelte/icons/command';
import Replace from '@lucide/svelte/icons/replace';
import Search from '@lucide/svelte/icons/search';
import { tick } from 'svelte';
import {
  allCommands,
  defineCommand,
  editing,
  MENUS,
  runCommand,
  whyNot,
  type Command,
} from '../commands/command';
import { dialogs } from '../session/dialogs.svelte';
import { finding } from './finding.svelte';
import PaletteDialog from './PaletteDialog.svelte';
import SearchDialog from './SearchDialog.svelte';

function inMenuOrder(a: Command, b: Command): number {
  const menuOf = ({ menu }: Command): number => (menu ? MENUS.indexOf(menu.name) : MENUS.length);
  return menuOf(a) - menuOf(b) || (a.menu?.order ?? 0) - (b.menu?.order ?? 0);
}

async function openPalette(): Promise<void> {
  const entries = allCommands()
    .filter((command) => !command.unlisted)
    .sort(inMenuOrder)
    .map((command) => ({ command, reason: whyNot(command) }));
  let picked: Command | undefined;
  await dialogs.open(PaletteDialog, { entries, onpick: (command: Command) => (picked = command) });
  // The focus goes back first, so that the command can move it on.
  await tick();
  if (picked) runCommand(picked);
}

/** It starts with the words that are selected, if they are few. */
function openSearch(replacing: boolean): Promise<void> {
  const selected = getSelection()?.toString().trim() ?? '';
  if (/^.{1,80}$/.test(selected)) finding.words = selected;
  finding.replacing = replacing;
  return dialogs.open(SearchDialog, {});
}

export const commands: Command[] = [
  defineCommand({
    id: 'find.text',
    title: 'Search…',
    icon: Search,
    shortcut: 'Mod+F',
    menu: { name: 'Edit', order: 900 },
    run: () => openSearch(false),
  }),
  editing({
    id: 'find.replace',
    title: 'Find and Replace…',
    icon: Replace,
    shortcut: 'Mod+H',
    macShortcut: 'Mod+Alt+F',
    scope: 'map',
    menu: { name: 'Edit', order: 901 },
    run: () => openSearch(true),
  }),
  defineCommand({
    id: 'find.command',
    title: 'Command Palette…',
    icon: CommandIcon,
    shortcut: 'Mod+K',
    scope: 'app',
    unlisted: true,
    menu: { name: 'Edit', order: 902 },
    run: openPalette,
  }),
];

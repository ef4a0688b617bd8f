import type { z } from 'zod';
import { editText, type Menus, type textActionSchema } from '../../shared/ipc/menu';
import { shortcutsOf } from '../commands/chords';
import {
  allCommands,
  findCommand,
  isBehindDialog,
  MENUS,
  runCommand,
  type Command,
} from '../commands/command';
import { wasJustPressed } from '../commands/dispatch-key';
import { invoke } from '../platform/bridge';

/** Commands with these keys act on the text while the GM is typing. */
const TEXT_ACTIONS: Record<string, z.output<typeof textActionSchema>> = {
  'Mod+Z': 'undo',
  'Mod+Shift+Z': 'redo',
  'Mod+X': 'cut',
  'Mod+C': 'copy',
  'Mod+V': 'paste',
  'Mod+A': 'selectAll',
};

function textActionOf(command: Command): (typeof TEXT_ACTIONS)[string] | undefined {
  return TEXT_ACTIONS[shortcutsOf(command)[0] ?? ''];
}

/** Reactive. */
export function describeMenus(typing: boolean): Menus {
  const commands = allCommands();
  const menus = MENUS.map((name) => ({
    name,
    items: commands
      .filter(({ menu }) => menu?.name === name)
      .map((command) => ({
        id: command.id,
        title: command.title,
        order: command.menu?.order ?? 0,
        shortcut: shortcutsOf(command)[0],
        enabled:
          (typing && textActionOf(command) !== undefined) ||
          (!isBehindDialog(command) && command.prepare().ok),
        checked: command.checked?.(),
      })),
  }));
  return menus.filter(({ items }) => items.length > 0);
}

export function runFromMenu(id: string, typing: boolean): void {
  const command = findCommand(id);
  if (!command) return;
  const action = textActionOf(command);
  const byKey = wasJustPressed(command);
  // The inspector's fields are part of the map, and so of its history.
  const onMap = (action === 'undo' || action === 'redo') && !byKey && !isBehindDialog(command);
  if (action && typing && !onMap) void invoke(editText, action);
  // The page has seen any other key, and chose to leave it.
  else if (!isBehindDialog(command) && (!byKey || action)) runCommand(command);
}

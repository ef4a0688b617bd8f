import Plus from '@lucide/svelte/icons/plus';
import { groupBy } from '../../shared/base/group-by';
import type { MenuItem, Submenu } from '../ui/types';
import { shownShortcut } from './chords';
import { allCommands, runCommand, type Command } from './command';

/** The commands that have an order in some place, in their groups of a hundred. */
export function commandGroups(orderOf: (command: Command) => number | undefined): Command[][] {
  const order = (command: Command): number => orderOf(command) ?? 0;
  const placed = allCommands()
    .filter((command) => orderOf(command) !== undefined)
    .sort((a, b) => order(a) - order(b));
  return [...groupBy(placed, (command) => [Math.floor(order(command) / 100)]).values()];
}

export function menuItemsOf(groups: readonly Command[][]): MenuItem[] {
  return groups.flatMap((commands, group) =>
    commands.map((command) => ({
      label: command.title,
      icon: command.icon,
      shortcut: shownShortcut(command),
      disabled: !command.prepare().ok,
      checked: command.checked?.(),
      group: String(group),
      run: () => runCommand(command),
    })),
  );
}

/** A longer menu would not fit a small window, so its ways to add things go into a submenu. */
const MAX_FLAT_ITEMS = 12;

/** What can be done with the selection. */
export function contextMenuItems(): (MenuItem | Submenu)[] {
  const groups = commandGroups((command) =>
    command.contextMenu !== undefined && command.prepare().ok ? command.contextMenu : undefined,
  );
  const commands = groups.flat();
  const items = menuItemsOf(groups);
  const adders = items.filter((_, index) => commands[index]?.menu?.name === 'Add');
  if (items.length <= MAX_FLAT_ITEMS || adders.length < 2) return items;
  const submenu = { label: 'Add', icon: Plus, group: items[0]?.group, items: adders };
  return items.flatMap((item): (MenuItem | Submenu)[] =>
    item === adders[0] ? [submenu] : adders.includes(item) ? [] : [item],
  );
}

import { allCommands, runCommand, type Command } from '../../commands/command';
import { groupBy } from '../../../shared/model/lookup';
import { shownShortcut } from '../../shortcuts/chords';
import type { MenuItem } from '../../ui/types';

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
      group: String(group),
      run: () => runCommand(command),
    })),
  );
}

/** What can be done with the selection. */
export function contextMenuItems(): MenuItem[] {
  return menuItemsOf(commandGroups((command) => command.contextMenu)).filter(
    (item) => !item.disabled,
  );
}

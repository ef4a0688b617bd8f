import { MENUS, type CommandInfo } from '../commands/command';
import { shortcutsOf, showShortcut } from './chords';

export interface ShortcutGroup {
  title: string;
  rows: { title: string; keys: string[] }[];
}

const ON_THE_MAP = 'On the map';

const OUTLINE_KEYS: ShortcutGroup = {
  title: 'In the outline',
  rows: [
    { title: 'Previous or next row', keys: ['↑', '↓'] },
    { title: 'Fold or unfold', keys: ['←', '→'] },
    { title: 'Extend the selection', keys: ['Shift+↑', 'Shift+↓'] },
    { title: 'Edit in the inspector', keys: ['Enter'] },
    { title: 'Actions for the selection', keys: ['Shift+F10'] },
  ],
};

/** Every shortcut by menu, for both the `?` dialog and the manual. */
export function shortcutTable(commands: readonly CommandInfo[], isMac?: boolean): ShortcutGroup[] {
  const ordered = commands
    .filter((command) => shortcutsOf(command).length > 0)
    .toSorted((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));
  const groups = [ON_THE_MAP, ...MENUS].map((title) => ({
    title,
    rows: ordered
      .filter((command) => (command.menu?.name ?? ON_THE_MAP) === title)
      .map((command) => ({
        title: command.title.replace('…', ''),
        keys: shortcutsOf(command).map((shortcut) => showShortcut(shortcut, isMac)),
      })),
  }));
  return [...groups.filter(({ rows }) => rows.length > 0), OUTLINE_KEYS];
}

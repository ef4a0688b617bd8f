import { shortcutsOf, showShortcut } from '../commands/chords';
import { MENUS, type CommandInfo } from '../commands/command';

interface ShortcutRow {
  title: string;
  keys: string[];
}

export interface ShortcutGroup {
  title: string;
  rows: ShortcutRow[];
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

const FIELD_KEYS: ShortcutGroup = {
  title: 'In an empty field',
  rows: [{ title: 'Suggest three rolls', keys: ['Alt+↓'] }],
};

/** The four directions of a command read as one row, and so do the ten levels. */
function rowOf(command: CommandInfo, isMac?: boolean): ShortcutRow {
  const title = command.title.replace('…', '');
  const keys = shortcutsOf(command, isMac).map((shortcut) => showShortcut(shortcut, isMac));
  if (/^\d$/.test(keys.join()))
    return { title: title.replace(/\d+$/, '1 to 9, or 10'), keys: ['1–9', '0'] };
  const anyWay = title.replace(/ (Up|Down|Left|Right)$/, '');
  if (anyWay === title) return { title, keys };
  return { title: anyWay, keys: keys.map((key) => key.replace(/[↑↓←→]$/, 'Arrow')) };
}

function distinct(rows: ShortcutRow[]): ShortcutRow[] {
  return [...new Map(rows.map((row) => [row.keys.join(), row])).values()];
}

/** Every shortcut by menu, for both the `?` dialog and the manual. */
export function shortcutTable(commands: readonly CommandInfo[], isMac?: boolean): ShortcutGroup[] {
  const ordered = commands
    .filter((command) => shortcutsOf(command, isMac).length > 0)
    .toSorted((a, b) => (a.menu?.order ?? 0) - (b.menu?.order ?? 0));
  const groups = [ON_THE_MAP, ...MENUS].map((title) => ({
    title,
    rows: distinct(
      ordered
        .filter((command) => (command.menu?.name ?? ON_THE_MAP) === title)
        .map((command) => rowOf(command, isMac)),
    ),
  }));
  return [...groups.filter(({ rows }) => rows.length > 0), OUTLINE_KEYS, FIELD_KEYS];
}

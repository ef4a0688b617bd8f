import type { MenuItemConstructorOptions as Item } from 'electron';
import type { CommandId } from '../../shared/ipc/command-ids';
import type { RecentFile } from '../../shared/ipc/document';
import type { MenuEntry, Menus } from '../../shared/ipc/menu';
import { escaped, withMnemonics } from './mnemonics';

export interface MenuActions {
  choose(id: string): void;
  openRecent(id: string): void;
  clearRecent(): void;
}

const LINE: Item = { type: 'separator' };
/** On macOS these belong in the menu that bears the app's name. */
const ABOUT: CommandId = 'help.about';
const QUIT: CommandId = 'file.quit';
/** The recent files come after this. */
const OPEN: CommandId = 'file.open';

/** Only as roles do these work in the Open and Save dialogs of macOS. */
const MAC_ROLES = new Map<string, Item['role']>([
  ['edit.cut', 'cut'],
  ['edit.copy', 'copy'],
  ['edit.paste', 'paste'],
  ['edit.selectAll', 'selectAll'],
] satisfies [CommandId, Item['role']][]);

/** What has the keyboard on macOS, where every window and dialog shares the editor's menu. */
export type Focus = 'editor' | 'player' | 'dialog';
const FOR_PLAYER_WINDOW: string[] = [
  'file.close',
  'play.player-window',
  'play.full-screen',
] satisfies CommandId[];

/** No key pressed outside the editor may reach its map. */
export function isOffered({ id, enabled }: MenuEntry, focus: Focus): boolean {
  return enabled && (focus === 'editor' || (focus === 'player' && FOR_PLAYER_WINDOW.includes(id)));
}

/** Menus on macOS have no mnemonics. */
function lettered(items: Item[], mac: boolean): Item[] {
  const shown = mac ? items.map(({ label = '' }) => escaped(label)) : withMnemonics(items);
  return items.map((item, index) => (item.label ? { ...item, label: shown[index] } : item));
}

function acceleratorOf(shortcut: string | undefined, mac: boolean): string | undefined {
  // macOS cannot show a key without claiming it, and a plain key is needed for typing.
  if (!shortcut || (mac && !/^(Mod\+(?!.*Arrow|Backspace)|F\d)/.test(shortcut))) return undefined;
  return shortcut
    .replace('Mod', 'CmdOrCtrl')
    .replace('Arrow', '')
    .replace(/\+\+$|^\+$/, (plus) => `${plus.slice(1)}Plus`);
}

function recentMenu(recent: RecentFile[], actions: MenuActions): Item {
  const files = recent.map(({ id, name, folder }) => ({
    label: escaped(`${name}  (${folder})`),
    click: () => actions.openRecent(id),
  }));
  const clear = { label: 'Clear List', click: () => actions.clearRecent() };
  const submenu = [...files, LINE, clear];
  return { id: 'file.recent', label: 'Open Recent', enabled: files.length > 0, submenu };
}

/** The page handles every shortcut itself, so here they are only shown. */
export function menuTemplate(
  menus: Menus,
  recent: RecentFile[],
  actions: MenuActions,
  mac: boolean,
): Item[] {
  const itemOf = ({ id, title, shortcut, enabled, checked }: MenuEntry): Item => ({
    id,
    label: title,
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: acceleratorOf(shortcut, mac),
    registerAccelerator: false,
    click: () => actions.choose(id),
  });

  const submenuOf = (entries: MenuEntry[]): Item[] =>
    entries
      .filter(({ id }) => !mac || (id !== ABOUT && id !== QUIT))
      .sort((a, b) => a.order - b.order)
      .flatMap((entry, index, sorted) => {
        const group = Math.floor(entry.order / 100);
        const startsGroup = Math.floor((sorted[index - 1] ?? entry).order / 100) !== group;
        const after = entry.id === OPEN ? [recentMenu(recent, actions)] : [];
        const role = mac ? MAC_ROLES.get(entry.id) : undefined;
        return [...(startsGroup ? [LINE] : []), role ? { role } : itemOf(entry), ...after];
      });

  const bar = menus.map(({ name, items }): Item => ({
    label: name,
    submenu: lettered(submenuOf(items), mac),
  }));
  if (!mac) return lettered(bar, mac);

  const about = menus.flatMap(({ items }) => items).filter(({ id }) => id === ABOUT);
  const hiding: Item[] = [{ role: 'hide' }, { role: 'hideOthers' }, { role: 'unhide' }];
  const own: Item[] = [...about.map(itemOf), LINE, { role: 'services' }, LINE, ...hiding, LINE];
  return [
    { role: 'appMenu', submenu: [...own, { role: 'quit' }] },
    ...bar.filter(({ label }) => label !== 'Help'),
    { role: 'windowMenu' },
    ...bar.filter(({ label }) => label === 'Help').map((help): Item => ({ ...help, role: 'help' })),
  ];
}

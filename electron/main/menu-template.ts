import type { MenuItemConstructorOptions as Item } from 'electron';
import type { CommandId } from '../../shared/ipc/command-ids';
import type { RecentFile } from '../../shared/ipc/document';
import type { MenuEntry, Menus } from '../../shared/ipc/menu';

export interface MenuActions {
  choose(id: string, byKey: boolean): void;
  openRecent(id: string): void;
  clearRecent(): void;
}

const LINE: Item = { type: 'separator' };
/** On macOS these belong in the menu that bears the app's name. */
const ABOUT: CommandId = 'help.about';
const QUIT: CommandId = 'file.quit';
/** The recent files come after this. */
const OPEN: CommandId = 'file.open';

function plain(label: string): string {
  return label.replaceAll('&', '&&');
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
    label: plain(`${name}  (${folder})`),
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
    label: plain(title),
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: acceleratorOf(shortcut, mac),
    registerAccelerator: false,
    click: (_item, _window, event) => actions.choose(id, event?.triggeredByAccelerator === true),
  });

  const submenuOf = (entries: MenuEntry[]): Item[] =>
    entries
      .filter(({ id }) => !mac || (id !== ABOUT && id !== QUIT))
      .sort((a, b) => a.order - b.order)
      .flatMap((entry, index, sorted) => {
        const group = Math.floor(entry.order / 100);
        const startsGroup = Math.floor((sorted[index - 1] ?? entry).order / 100) !== group;
        const after = entry.id === OPEN ? [recentMenu(recent, actions)] : [];
        return [...(startsGroup ? [LINE] : []), itemOf(entry), ...after];
      });

  const bar = menus.map(({ name, items }): Item => ({ label: name, submenu: submenuOf(items) }));
  if (!mac) return bar;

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

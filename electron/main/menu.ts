import { BrowserWindow, Menu } from 'electron';
import { menuChosen, type Menus } from '../../shared/ipc/menu';
import { allEditors, frontEditor } from './editors';
import { menuTemplate, type MenuActions } from './menu-template';
import { openRecent } from './opening';
import { clearRecent, recentFiles } from './recent-files';
import { roleOf } from './windows';

const actions: MenuActions = {
  choose(id, byKey) {
    // On macOS the menu outlives the last window, and then no page has seen the key.
    const seenByPage = byKey && allEditors().length > 0;
    frontEditor().tell(menuChosen, { id, byKey: seenByPage });
    // Electron has flipped a checkbox by itself; the page says what it should be.
    refreshMenu();
  },
  openRecent: (id) => void openRecent(frontEditor(), id),
  clearRecent,
};

let builtFrom = '';

function rebuildIfChanged(menus: Menus): void {
  const recent = recentFiles();
  const outline = JSON.stringify([menus, recent], (key, value) =>
    key === 'enabled' || key === 'checked' ? undefined : value,
  );
  if (outline === builtFrom) return;
  builtFrom = outline;
  const template = menuTemplate(menus, recent, actions, process.platform === 'darwin');
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  for (const window of BrowserWindow.getAllWindows()) {
    if (roleOf(window) !== 'editor') window.removeMenu();
  }
}

/** Shows the front window's commands. Items change in place, since a new menu bar flickers. */
export function refreshMenu(): void {
  const menus = allEditors()[0]?.menus ?? [];
  if (menus.length === 0) return;
  rebuildIfChanged(menus);
  const shown = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []);
  const entries = new Map(menus.flatMap(({ items }) => items).map((entry) => [entry.id, entry]));
  for (const item of shown ?? []) {
    const entry = entries.get(item.id);
    if (entry) Object.assign(item, { enabled: entry.enabled, checked: entry.checked ?? false });
  }
}

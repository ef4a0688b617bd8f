import { BrowserWindow, Menu } from 'electron';
import type { CommandId } from '../../shared/ipc/command-ids';
import { menuChosen, type Menus } from '../../shared/ipc/menu';
import { allEditors, frontEditor } from './editors';
import { isOffered, menuTemplate, type Focus, type MenuActions } from './menu-template';
import { openRecent } from './opening';
import { clearRecent, recentFiles } from './recent-files';
import { roleOf } from './windows';

const IS_MAC = process.platform === 'darwin';

function focusedPlayerWindow(): BrowserWindow | undefined {
  const window = BrowserWindow.getFocusedWindow();
  return IS_MAC && window && roleOf(window) === 'player' ? window : undefined;
}

function focusNow(): Focus {
  if (focusedPlayerWindow()) return 'player';
  return allEditors()[0]?.hasSheet ? 'dialog' : 'editor';
}

const actions: MenuActions = {
  choose(id) {
    const player = focusedPlayerWindow();
    if (player && id === ('file.close' satisfies CommandId)) player.close();
    else frontEditor().tell(menuChosen, id);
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
  const template = menuTemplate(menus, recent, actions, IS_MAC);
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
  const focus = focusNow();
  for (const item of shown ?? []) {
    const entry = entries.get(item.id);
    if (entry)
      Object.assign(item, { enabled: isOffered(entry, focus), checked: entry.checked ?? false });
  }
}

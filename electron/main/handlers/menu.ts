import { editText, showMenus } from '../../../shared/ipc/menu';
import { handle } from '../dispatcher';
import { editorOf } from '../editors';
import { refreshMenu } from '../menu';

export const handlers = [
  handle(showMenus, (menus, window) => {
    editorOf(window).menus = menus;
    refreshMenu();
  }),

  handle(editText, (action, window) => window.webContents[action]()),
];

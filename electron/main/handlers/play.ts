import { screen, type BrowserWindow } from 'electron';
import { ok } from '../../../shared/base/result';
import {
  closePlayerWindow,
  playerViewChanged,
  playerWindowClosed,
  readPlayerView,
  saveRecap,
  setFullScreen,
  showToPlayers,
} from '../../../shared/ipc/play';
import type { PlayersScreen } from '../../../shared/views/players-screen';
import { updated } from '../../../shared/views/view-update';
import { writeWhole } from '../../host/disk';
import { chooseSavePath } from '../dialogs';
import { handle } from '../dispatcher';
import { createWindow, send } from '../windows';

interface Showing {
  editor: BrowserWindow;
  player: BrowserWindow;
  view: PlayersScreen;
}

const showings = new Set<Showing>();

function showingOf(window: BrowserWindow): Showing | undefined {
  return [...showings].find(({ editor, player }) => editor === window || player === window);
}

/** It fills a second screen where there is one, and lives no longer than its editor's page. */
function openPlayerWindow(editor: BrowserWindow, view: PlayersScreen): void {
  const own = screen.getDisplayMatching(editor.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
  const place = other ? { ...other.workArea, fullscreen: true } : { width: 1024, height: 640 };
  const player = createWindow('player', { ...place, title: 'Players’ map' });
  const showing = { editor, player, view };
  const { webContents } = editor;
  const close = (): void => player.destroy();
  showings.add(showing);
  editor.once('closed', close);
  webContents.once('render-process-gone', close);
  player.once('closed', () => {
    showings.delete(showing);
    editor.off('closed', close);
    webContents.off('render-process-gone', close);
    send(editor, playerWindowClosed, undefined);
  });
}

export const handlers = [
  handle(showToPlayers, ({ update, open }, editor) => {
    const showing = showingOf(editor);
    if (showing) {
      showing.view = updated(showing.view, update);
      send(showing.player, playerViewChanged, update);
    } else if (open) openPlayerWindow(editor, update.view);
  }),

  handle(closePlayerWindow, (_request, editor) => showingOf(editor)?.player.destroy()),

  handle(readPlayerView, (_request, player) => showingOf(player)?.view),

  handle(setFullScreen, (full, window) => {
    const player = showingOf(window)?.player;
    player?.setFullScreen(full ?? !player.isFullScreen());
  }),

  handle(saveRecap, async ({ name, text }, window) => {
    const choice = { title: 'Export the recap', name, extension: 'md', kind: 'Markdown' };
    const path = await chooseSavePath(window, choice);
    if (!path) return ok('cancelled' as const);
    const written = await writeWhole(path, text);
    return written.ok ? ok('saved' as const) : written;
  }),
];

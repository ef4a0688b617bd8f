import { app, Menu, screen, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { closeRequested } from '../../shared/ipc/document';
import { placeWindow, SMALLEST, type Area } from '../host/window-place';
import { ask } from './dialogs';
import { Editor } from './editor';
import { remember, settings } from './settings';
import { createWindow } from './windows';

const CASCADE = 32;
const CRASH_LOOP_MS = 5000;

/** The one that had the focus last comes first. */
let editors: Editor[] = [];
let quitting = false;

app.on('before-quit', () => (quitting = true));

export function allEditors(): readonly Editor[] {
  return editors;
}

export function editorOf(window: BrowserWindow): Editor {
  const editor = editors.find((each) => each.window === window);
  if (!editor) throw new Error('That window is not an editor.');
  return editor;
}

export function bringForward({ window }: Editor): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** Closes a window without asking its page, once its writes have ended. */
export async function closeNow(editor: Editor): Promise<void> {
  await editor.writesFinished();
  const { window } = editor;
  if (window.isDestroyed()) return;
  remember({ window: { ...window.getNormalBounds(), maximised: window.isMaximized() } });
  window.destroy();
}

export function cancelQuitting(): void {
  quitting = false;
}

function nextPlace(): Area {
  const front = editors[0]?.window.getNormalBounds();
  const last = front ? { ...front, x: front.x + CASCADE, y: front.y + CASCADE } : settings.window;
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  return placeWindow(last, screen.getPrimaryDisplay().workArea, screens);
}

function guardClosing(editor: Editor): void {
  editor.window.on('close', (event) => {
    event.preventDefault();
    // Only the page knows about the keystroke of a moment ago.
    if (editor.holdsWork) editor.tell(closeRequested, undefined);
    else void closeNow(editor);
  });
  editor.window.on('closed', () => {
    editor.file = undefined;
    editors = editors.filter((other) => other !== editor);
    if (editors.length === 0 && (quitting || process.platform !== 'darwin')) app.quit();
  });
}

function outliveCrashes(editor: Editor): void {
  const { window } = editor;
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', async () => {
    editor.pageLost();
    const looping = performance.now() - lastCrash < CRASH_LOOP_MS;
    lastCrash = performance.now();
    // Reloading from inside this event brings down the main process too.
    await Promise.all([setImmediate(), editor.writesFinished()]);
    if (looping) await closeNow(editor);
    else if (!window.isDestroyed()) window.webContents.reload();
  });
  window.on('unresponsive', async () => {
    const detail = 'If you restart it, your unsaved work is offered back.';
    const answer = await ask(window, 'This window is not responding.', detail, ['Restart', 'Wait']);
    if (answer === 'Restart' && !window.isDestroyed()) window.webContents.forcefullyCrashRenderer();
  });
}

export function openEditor(): Editor {
  const window = createWindow('editor', {
    ...nextPlace(),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    title: app.getName(),
    icon: join(app.getAppPath(), 'assets/icons/256x256.png'),
  });
  if (editors.length === 0 && settings.window?.maximised) window.maximize();

  const editor = new Editor(window);
  editors = [editor, ...editors];
  window.prependListener('focus', () => {
    editors = [editor, ...editors.filter((other) => other !== editor)];
  });
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    const roles = ['cut', 'copy', 'paste', 'selectAll'] as const;
    if (isEditable) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  window.prependListener('sheet-begin', () => (editor.hasSheet = true));
  window.prependListener('sheet-end', () => (editor.hasSheet = false));
  guardClosing(editor);
  outliveCrashes(editor);
  return editor;
}

export function frontEditor(): Editor {
  return editors[0] ?? openEditor();
}

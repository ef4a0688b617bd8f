import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { safeFileName } from '../host/file-name';
import { remember, settings } from './settings';

/** Newer Electron always starts in Downloads unless it is told where. */
function lastFolder(): string {
  const { lastFolder } = settings;
  return lastFolder && existsSync(lastFolder) ? lastFolder : app.getPath('documents');
}

/** Empty if the GM cancels. */
export async function chooseFiles(
  window: BrowserWindow,
  { multiple, ...options }: { title: string; filters: FileFilter[]; multiple?: boolean },
): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    defaultPath: lastFolder(),
    properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  const [first] = filePaths;
  if (canceled || !first) return [];
  remember({ lastFolder: dirname(first) });
  return filePaths;
}

export async function chooseFolder(
  window: BrowserWindow,
  title: string,
): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: lastFolder(),
    properties: ['openDirectory', 'createDirectory'],
  });
  const [folder] = filePaths;
  if (canceled || !folder) return undefined;
  remember({ lastFolder: folder });
  return folder;
}

export interface SaveChoice {
  title: string;
  /** Any text, such as the adventure's title: it is made safe here. */
  name: string;
  /** Without its dot. */
  extension: string;
  /** What the dialog calls this kind of file. */
  kind: string;
}

/** The path always ends in the extension. Undefined if the GM cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  { title, name, extension, kind }: SaveChoice,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(lastFolder(), `${safeFileName(name)}.${extension}`),
    filters: [{ name: kind, extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  remember({ lastFolder: dirname(filePath) });
  if (filePath.toLowerCase().endsWith(`.${extension}`)) return filePath;

  // The dialog asked about replacing the name as typed, not this one.
  const path = `${filePath}.${extension}`;
  if (!existsSync(path)) return path;
  const question = `Replace “${path}”?`;
  return (await confirm(window, question, 'A file of that name exists.', 'Replace'))
    ? path
    : undefined;
}

/** Returns the chosen button. The first is the default, and Escape gives the last. */
export async function ask<const Button extends string>(
  window: BrowserWindow,
  message: string,
  detail: string,
  buttons: [Button, ...Button[]],
): Promise<Button | undefined> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: app.getName(),
    message,
    detail,
    buttons,
    defaultId: 0,
    cancelId: buttons.length - 1,
    noLink: true,
  });
  return buttons[response];
}

/** Whether the GM chose the button rather than Cancel. */
export async function confirm(
  window: BrowserWindow,
  message: string,
  detail: string,
  button: string,
): Promise<boolean> {
  return (await ask(window, message, detail, [button, 'Cancel'])) === button;
}

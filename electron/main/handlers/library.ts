import { app, BrowserWindow } from 'electron';
import { join } from 'node:path';
import { changeLibrary, libraryChanged, readLibrary } from '../../../shared/ipc/library';
import { loadLibrary, updateLibrary } from '../../host/library-file';
import { handle } from '../dispatcher';
import { roleOf, send } from '../windows';

const libraryPath = (): string => join(app.getPath('userData'), 'library.json');

export const handlers = [
  handle(readLibrary, () => loadLibrary(libraryPath())),

  handle(changeLibrary, async (change, from) => {
    const library = await updateLibrary(libraryPath(), change);
    const others = BrowserWindow.getAllWindows().filter(
      (window) => window !== from && roleOf(window) === 'editor',
    );
    if (library.ok) for (const window of others) send(window, libraryChanged, library.value);
    return library;
  }),
];

import { shell } from 'electron';
import { fail, ok } from '../../../shared/base/result';
import {
  openLink,
  pickNotesFolder,
  pickTextFiles,
  readDroppedFile,
} from '../../../shared/ipc/files';
import { readTextFile } from '../../host/read-project';
import { chooseFiles, chooseFolder, confirm } from '../dialogs';
import { handle } from '../dispatcher';
import { makePictureAside } from '../picture-process';

export const handlers = [
  handle(pickTextFiles, async (options, window) => {
    const paths = await chooseFiles(window, options);
    return Promise.all(paths.map((path) => readTextFile(path, makePictureAside)));
  }),

  handle(pickNotesFolder, async (_, window) => {
    const path = await chooseFolder(window, 'Import a folder of notes');
    return path === undefined ? undefined : readTextFile(path, makePictureAside);
  }),

  handle(readDroppedFile, (path) => readTextFile(path, makePictureAside)),

  handle(openLink, async (link, window) => {
    const url = URL.canParse(link) ? new URL(link) : undefined;
    if (url?.protocol !== 'https:') return fail('Only links that begin with https:// are opened.');
    const question = `Open ${url.host} in your browser?`;
    if (!(await confirm(window, question, url.href, 'Open'))) return ok('cancelled' as const);
    await shell.openExternal(url.href);
    return ok('opened' as const);
  }),
];

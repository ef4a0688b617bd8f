import { shell } from 'electron';
import { basename } from 'node:path';
import { fail, ok } from '../../../shared/base/result';
import { openLink, pickTextFiles } from '../../../shared/ipc/files';
import { readText } from '../../host/disk';
import { chooseFiles, confirm } from '../dialogs';
import { handle } from '../dispatcher';

export const handlers = [
  handle(pickTextFiles, async (options, window) => {
    const paths = await chooseFiles(window, options);
    return Promise.all(
      paths.map(async (path) => {
        const text = await readText(path);
        return text.ok ? ok({ name: basename(path), text: text.value }) : text;
      }),
    );
  }),

  handle(openLink, async (link, window) => {
    const url = URL.canParse(link) ? new URL(link) : undefined;
    if (url?.protocol !== 'https:') return fail('Only links that begin with https:// are opened.');
    const question = `Open ${url.host} in your browser?`;
    if (!(await confirm(window, question, url.href, 'Open'))) return ok('cancelled' as const);
    await shell.openExternal(url.href);
    return ok('opened' as const);
  }),
];

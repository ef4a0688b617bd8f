import { app } from 'electron';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readAbout } from '../../../shared/ipc/about';
import { handle } from '../dispatcher';

export const handlers = [
  handle(readAbout, async () => ({
    version: app.getVersion(),
    electron: process.versions.electron,
    dataFolder: app.getPath('userData'),
    credits: JSON.parse(await readFile(join(import.meta.dirname, '..', 'credits.json'), 'utf8')),
  })),
];

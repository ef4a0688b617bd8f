import type { Command } from 'commander';
import { resolve } from 'node:path';
import { readProject } from '../../host/read-project';
import { orExit } from '../outcome';

/** Plain JavaScript, shared with `npm start`, and shipped beside the bundle. */
const LAUNCHER = '../../scripts/lib/editor.js';

interface Launcher {
  requireDisplay(commandLine: string): void;
  runEditor(files: string[], folder: string): void;
}

export function register(program: Command): void {
  program
    .command('open')
    .description('start the editor, first getting Electron if need be')
    .argument('[file]', 'a project, or anything importable')
    .action(async (file: string | undefined) => {
      if (file) orExit(await readProject(file));
      const launcher: Launcher = await import(
        /* @vite-ignore */ new URL(LAUNCHER, import.meta.url).href
      );
      launcher.requireDisplay('datasphere');
      launcher.runEditor(file ? [resolve(file)] : [], process.cwd());
    });
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const manifest = readJson(join(root, 'package.json'));

export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Progress goes to standard error, so that standard output holds only results. */
export function say(message) {
  console.error(message);
}

export function stop(message) {
  say(message);
  process.exit(2);
}

export function onPath(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => existsSync(join(folder, program)));
}

/** Runs a program with its output on standard error, and says whether it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: [0, 2, 2], ...options }).status === 0;
}

/** A program's standard output, or undefined if it failed. */
export function outputOf(program, args, options = {}) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', ...options });
  return status === 0 ? stdout : undefined;
}

export function npm(args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  return run('npm', [...args, '--no-audit', '--no-fund', '--loglevel=error'], {
    shell,
    ...options,
  });
}

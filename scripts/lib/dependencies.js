import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { npm, readJson, root, say, stop } from './shell.js';

function upToDate() {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
}

export function dependenciesAreLinked() {
  return !!lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink();
}

/** Installs exactly what the lock file names, unless that is what is there. */
export function ensureDependencies() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (dependenciesAreLinked() || upToDate()) return;
  say('Installing dependencies…');
  // Without scripts, or `prepare` would build what the caller is about to build.
  if (!npm(['ci', '--include=dev', '--ignore-scripts'])) stop('npm could not install them.');
}

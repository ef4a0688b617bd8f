import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './shell.js';

/** What a package leaves out about the fonts in it. */
const UNSTATED = {
  '@expo-google-fonts/source-sans-pro': { more: 'OFL-1.1', file: 'source-sans-pro.txt' },
  '@myriaddreamin/typst-ts-node-compiler': { more: 'font licences', file: 'typst-fonts.txt' },
};

function creditOf(folder) {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const paths = files.map((file) => join(folder, file));
  const unstated = UNSTATED[name];
  if (unstated) paths.push(join(root, 'scripts/lib/licences', unstated.file));
  const text = paths.map((path) => readFileSync(path, 'utf8')).join('\n\n');
  return {
    name,
    version,
    identifier: unstated ? `${license} AND ${unstated.more}` : license,
    text,
  };
}

/** Vite lists no licences for a worker's bundle, and only one of those holds these. */
const IN_WORKERS = ['nspell', 'is-buffer', 'dictionary-en', 'dictionary-en-gb'];

/** Lists, for About, what is in the bundles, what is installed beside them, and Electron. */
export function writeCredits(targets) {
  const bundled = targets
    .map((target) => join(root, 'dist', target, 'licences.json'))
    .filter(existsSync)
    .flatMap(readJson);
  const shipped = Object.entries(readJson(join(root, 'package-lock.json')).packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path]) => join(root, path))
    .concat(['electron', ...IN_WORKERS].map((name) => join(root, 'node_modules', name)))
    .filter(existsSync)
    .map(creditOf);
  const unique = new Map([...bundled, ...shipped].map((c) => [`${c.name}@${c.version}`, c]));
  const credits = [...unique.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  writeFileSync(join(root, 'dist/credits.json'), JSON.stringify(credits));
}

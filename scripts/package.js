// npm run package [-- [--dir] [--no-build] [--out FOLDER]]
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/build.js';
import { dependenciesAreLinked, ensureDependencies } from './lib/dependencies.js';
import { ensureRuntime, NO_RUNTIME } from './lib/electron-runtime.js';
import { root, run, say, stop } from './lib/shell.js';

const { values } = parseArgs({
  options: { dir: { type: 'boolean' }, 'no-build': { type: 'boolean' }, out: { type: 'string' } },
});

// Through a link, electron-builder leaves out indirect dependencies and still reports success.
if (dependenciesAreLinked()) stop('node_modules is a link. Packaging needs a real folder.');
ensureDependencies();
const runtime = ensureRuntime() ?? stop(NO_RUNTIME);
if (!values['no-build']) await build();

// Installers are made only from the Electron that package.json names, never from a stand-in.
const installers = runtime.official && !values.dir;
const out = resolve(values.out ?? join(root, runtime.official ? 'release' : 'release/test-build'));
const unpackedOnly = [
  '--dir',
  `-c.electronDist=${runtime.folder}`,
  `-c.electronVersion=${runtime.version}`,
];
const packaged = run(process.execPath, [
  join(root, 'node_modules/electron-builder/cli.js'),
  '--publish=never',
  `-c.directories.output=${out}`,
  ...(installers ? [] : unpackedOnly),
]);
if (!packaged)
  stop('Packaging failed. `npm run package -- --dir` makes the app with no installer.');
say(
  runtime.official
    ? `Packaged into ${out}.`
    : `Made an unpacked test build in ${out}. Installers need the official Electron.`,
);

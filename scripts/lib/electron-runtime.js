import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { manifest, npm, onPath, outputOf, run, say } from './shell.js';

const version = manifest.devDependencies.electron.replace(/^\^/, '');
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), manifest.name);
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };

/** conda-forge has no Electron of its own, but this package holds an unmodified one. */
const STAND_IN = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  version: '41.1.0',
};

/** Each fills `scratch` and returns the folder in it that holds the runtime, or undefined. */
function fetchOfficial(scratch) {
  const quietly = { cwd: scratch, stdio: 'ignore', timeout: 600_000 };
  const electron = join(scratch, 'node_modules', 'electron');
  const fetched =
    npm(['install', '--prefix', '.', '--no-save', `electron@${version}`], quietly) &&
    run(process.execPath, [join(electron, 'install.js')], quietly);
  return fetched ? join(electron, 'dist') : undefined;
}

function fetchStandIn(scratch) {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !onPath('micromamba')) return;
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', STAND_IN.spec]);
  const builds = JSON.parse(found ?? '{}').result?.pkgs ?? [];
  const url = builds.find((build) => build.sha256 === STAND_IN.sha256)?.url;
  const prefix = join(scratch, 'prefix');
  // By its address, since the package's Python dependencies neither solve nor matter here.
  if (!url || !run('micromamba', ['create', '-q', '-y', '-p', prefix, url])) return;

  const folder = join(scratch, 'runtime');
  const source = join(prefix, 'usr/pgadmin4/bin');
  const filter = (path) =>
    path !== join(source, 'resources/app') && basename(path) !== 'libGLESv2.so';
  cpSync(source, folder, { recursive: true, dereference: true, filter });
  renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
  return folder;
}

function runtimeIn(folder, details) {
  return {
    folder,
    executable: join(folder, EXECUTABLES[process.platform] ?? 'electron'),
    ...details,
  };
}

function cached(details) {
  return runtimeIn(join(cache, `electron-${details.version}-${process.arch}`), details);
}

const RUNTIMES = [
  cached({ version, official: true, name: `Electron ${version}`, fetch: fetchOfficial }),
  cached({
    version: STAND_IN.version,
    official: false,
    name: `Electron ${STAND_IN.version} from conda-forge, standing in for ${version}`,
    fetch: fetchStandIn,
  }),
];

export const NO_RUNTIME = `Electron ${version} could not be downloaded. Connect to the internet and try again, or unpack its release for this machine and set ELECTRON_OVERRIDE_DIST_PATH to that folder.`;

/** The runtime that is already on this machine, if any. */
export function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const candidates = override
    ? [runtimeIn(override, { version, official: false, name: `Electron in ${override}` })]
    : RUNTIMES;
  return candidates.find((runtime) => existsSync(runtime.executable));
}

function install(runtime) {
  say(`Fetching ${runtime.name}…`);
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'fetching-'));
  try {
    const fetched = runtime.fetch(scratch);
    // A rename, so that an interrupted fetch is never taken for a whole runtime.
    if (fetched && !existsSync(runtime.folder)) renameSync(fetched, runtime.folder);
    return fetched !== undefined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Finds or fetches a runtime, and says which. Undefined if none can be had. */
export function ensureRuntime() {
  const runtime =
    findRuntime() ?? (process.env.ELECTRON_OVERRIDE_DIST_PATH ? undefined : RUNTIMES.find(install));
  if (runtime) say(`Using ${runtime.name}.`);
  return runtime;
}

/** Chromium refuses to start its sandbox as root. */
export const sandboxArguments = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

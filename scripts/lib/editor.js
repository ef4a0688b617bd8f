import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { ensureRuntime, NO_RUNTIME, sandboxArguments } from './electron-runtime.js';
import { root, stop } from './shell.js';
import { ensureSystemPackages, TO_RUN } from './system-packages.js';

export function requireDisplay(commandLine) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  stop(
    `There is no display, so the editor cannot open. The command line needs none:\n  ${commandLine} --help`,
  );
}

/** Runs the built editor until it quits. Files are taken from `folder`; switches go to Electron. */
export function runEditor(args, folder, extraEnvironment = {}) {
  ensureSystemPackages(TO_RUN);
  const { executable } = ensureRuntime() ?? stop(NO_RUNTIME);
  // Some editors' terminals set this, and it would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const given = args.map((arg) => (arg.startsWith('-') ? arg : resolve(folder, arg)));
  const editor = spawn(executable, [root, ...sandboxArguments, ...given], {
    stdio: 'inherit',
    env: { ...env, ...extraEnvironment },
  });
  process.on('SIGTERM', () => editor.kill());
  editor.on('error', (error) => stop(`Electron could not be started: ${error.message}`));
  editor.on('exit', (code) => process.exit(code ?? 1));
}

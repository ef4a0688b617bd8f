import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

let started: Promise<string> | undefined;

async function startXvfb(): Promise<string> {
  const args = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => server.kill());
  const [number] = await once(createInterface(server.stdout), 'line');
  server.stdout.destroy();
  server.unref();
  return `:${number}`;
}

/** On Linux, a screen of this process's own, so that tests never take over a desktop. */
export async function displayEnvironment(): Promise<NodeJS.ProcessEnv> {
  const { ELECTRON_RUN_AS_NODE: _node, WAYLAND_DISPLAY: _wayland, ...env } = process.env;
  if (process.platform !== 'linux') return env;
  return { ...env, XDG_SESSION_TYPE: 'x11', DISPLAY: await (started ??= startXvfb()) };
}

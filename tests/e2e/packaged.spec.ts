import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { dependenciesAreLinked } from '../../scripts/lib/dependencies';
import { findRuntime, NO_RUNTIME, sandboxArguments } from '../../scripts/lib/electron-runtime';
import { jpeg } from '../support/pictures';
import { fileWith, scratchFolder } from '../support/scratch';
import { pointOf } from './support/canvas';
import { focusWindow, xdotool } from './support/desktop';
import { displayEnvironment } from './support/display';
import { drop, projectText } from './support/documents';
import { expect, test } from './support/test';

/** What a program says on standard error, up to the address of its page debugger. */
async function startUpOf(program) {
  let said = '';
  for await (const [line] of on(createInterface(program.stderr), 'line', { close: ['close'] })) {
    said += `${line}\n`;
    if (line.startsWith('DevTools listening')) return { said, address: line.split(' ').at(-1) };
  }
  throw new Error(`The packaged app did not start:\n${said}`);
}

test('the packaged app, away from the checkout, opens a map, takes a picture and exports a PDF', async () => {
  test.skip(!findRuntime(), NO_RUNTIME);
  test.skip(process.platform !== 'linux', 'The native dialog is worked with xdotool.');
  test.skip(dependenciesAreLinked(), 'Packaging needs a real node_modules.');
  const cwd = scratchFolder();
  execFileSync(process.execPath, ['scripts/package.js', '--dir', '--no-build', '--out', cwd], {
    stdio: 'pipe',
  });

  const file = fileWith('vault.datasphere', projectText('Packaged Vault', ['Żółta Gate', '門']));
  const userData = dirname(fileWith('preferences.json', JSON.stringify({ lastFolder: cwd })));
  const switches = [`--user-data-dir=${userData}`, '--remote-debugging-port=0', '--inspect=0'];
  // The fuses must make it ignore `--inspect` and the variable that turns Electron into Node.
  const env = { ...(await displayEnvironment()), ELECTRON_RUN_AS_NODE: '1', LANGUAGE: 'en' };
  const program = join(cwd, `linux${process.arch === 'x64' ? '' : `-${process.arch}`}-unpacked`);
  const app = spawn(join(program, 'datasphere-atlas'), [...sandboxArguments, ...switches, file], {
    cwd,
    env,
  });
  const exited = once(app, 'exit');
  try {
    const { said, address } = await startUpOf(app);
    expect(said).not.toContain('Debugger listening');
    await focusWindow('Packaged Vault');
    const [page] = (await chromium.connectOverCDP(address)).contexts()[0].pages();

    await drop(page, fileWith('gate.jpg', await jpeg(1, 2100, 20)), await pointOf(page, '門'));
    await expect(page.getByText('Added to the GM notes')).toBeVisible();

    await xdotool('key', 'ctrl+e');
    await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
    const pdf = () => readdirSync(cwd).find((name) => name.endsWith('.pdf'));
    await focusWindow('Export');
    // Alt+S is its Save button. The dialog is shown a moment before it takes keys.
    await expect.poll(() => pdf() ?? xdotool('key', 'alt+s'), { intervals: [1000] }).toBeTruthy();
    const text = execFileSync('pdftotext', [pdf(), '-'], { cwd, encoding: 'utf8' });
    expect(text).toMatch(/Żółta Gate/i);
    expect(text).toContain('門');
    expect(text).toContain('game-icons.net');
  } finally {
    app.kill('SIGKILL');
    await exited;
  }
});

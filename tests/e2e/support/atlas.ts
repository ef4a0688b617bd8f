import { _electron, expect, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRuntime, NO_RUNTIME, sandboxArguments } from '../../../scripts/lib/electron-runtime';
import { scratchFolder } from '../../support/scratch';
import { displayEnvironment } from './display';
import { stubDialogs } from './native-dialogs';

export interface LaunchOptions {
  /** A project, or anything importable, to open at the start. */
  file?: string;
  /** Outline text to open at the start. */
  outline?: string;
  /** An earlier launch's `userData`, to start again as the same user. */
  userData?: string;
  /** More switches for Electron. */
  switches?: string[];
  /** The size of the page. */
  size?: { width: number; height: number };
}

export type Atlas = Awaited<ReturnType<typeof launchAtlas>>;

export { scratchFolder };

/** How to start the built app, from the checkout's root, as the user who owns `userData`. */
export async function launchCommand(userData: string, more: string[] = []) {
  const runtime = findRuntime();
  if (!runtime) throw new Error(NO_RUNTIME);
  return {
    executablePath: runtime.executable,
    args: [process.cwd(), ...sandboxArguments, `--user-data-dir=${userData}`, ...more],
    env: await displayEnvironment(),
  };
}

/** Every fresh roll in a window starts from a UUID, so counting them makes each run roll alike. */
function loadTheDice() {
  let count = 0;
  crypto.randomUUID = () => `00000000-0000-4000-8000-${String(count++).padStart(12, '0')}`;
}

/** Starts the built app in real Electron. Outside a test, call `close` when done. */
export async function launchAtlas(options: LaunchOptions = {}) {
  const { userData = scratchFolder(), size = { width: 1280, height: 720 } } = options;
  const folder = scratchFolder();
  const file = options.outline === undefined ? options.file : join(folder, 'outline.md');
  if (options.outline !== undefined) writeFileSync(file, options.outline);

  const command = await launchCommand(userData, [
    ...(options.switches ?? []),
    ...(file ? [file] : []),
  ]);
  const electron = await _electron.launch({ ...command, colorScheme: null });
  const child = electron.process();
  const exited = new Promise((resolve) => child.once('exit', resolve));

  const errors: string[] = [];
  const context = electron.context();
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });

  const dialogs = await stubDialogs(electron);
  const page = await electron.firstWindow();
  const window = await electron.browserWindow(page);
  await window.evaluate((own, { width, height }) => own.setContentSize(width, height), size);
  await page.waitForLoadState();
  await page.evaluate(loadTheDice);

  /** Ends the app at once, as a crash would. */
  async function kill() {
    if (child.exitCode === null && child.signalCode === null) {
      // Playwright starts the app as a process group of its own.
      process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL');
    }
    await exited;
  }

  /** Runs a registry command by clicking its item in the native menu, once that is enabled. */
  async function menu(id: string, on: Page = page) {
    const target = await electron.browserWindow(on);
    const click = () =>
      electron.evaluate(
        async ({ Menu }, [id, window]) => {
          window.emit('focus');
          const item = Menu.getApplicationMenu()?.getMenuItemById(id);
          if (!item?.enabled) return item ? 'disabled' : 'not in the menu';
          item.click(undefined, window, window.webContents);
          // Answered only after the page has heard the click, so that no later key overtakes it.
          await window.webContents.executeJavaScript('true');
          return 'clicked';
        },
        [id, target],
      );
    await expect.poll(click, { message: `The menu item ${id}`, timeout: 20_000 }).toBe('clicked');
  }

  return { electron, page, dialogs, menu, errors, folder, userData, exited, kill, close: kill };
}

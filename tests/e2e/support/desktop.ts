import { expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { displayEnvironment } from './display';

/** Real keys and windows, which pass through the system as Playwright's own do not. Linux only. */
export async function xdotool(...args: string[]): Promise<string> {
  const options = { env: await displayEnvironment(), timeout: 60_000 };
  return (await promisify(execFile)('xdotool', args, options)).stdout.trim();
}

/** Waits for a window with this in its title, and gives it the keyboard. */
export async function focusWindow(title: string): Promise<void> {
  // Its own `search --sync` fails if any window closes while it looks.
  const focus = () => xdotool('search', '--onlyvisible', '--name', title, 'windowfocus', '--sync');
  await expect(focus).toPass({ timeout: 90_000 });
}

import { expect, type Page } from '@playwright/test';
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

/** Runs some steps with another keyboard layout, such as `fr` or `us dvorak`. */
export async function withLayout(layout: string, steps: () => Promise<void>): Promise<void> {
  async function set([name, variant = '']: string[]) {
    // The layout goes to the keyboard that was last used, which must be xdotool's.
    await xdotool('key', 'shift');
    const options = { env: await displayEnvironment() };
    await promisify(execFile)('setxkbmap', ['-layout', name, '-variant', variant], options);
  }
  await set(layout.split(' '));
  await steps().finally(() => set(['us']));
}

/** Where a point of the page is on the screen, as xdotool's arguments. */
export async function onScreen(page: Page, point: { x: number; y: number }): Promise<string[]> {
  const origin = await page.evaluate(() => ({
    x: screenX,
    y: screenY + outerHeight - innerHeight,
  }));
  return [origin.x + point.x, origin.y + point.y].map((at) => String(Math.round(at)));
}

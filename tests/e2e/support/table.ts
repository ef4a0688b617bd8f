import { expect, type Page } from '@playwright/test';
import type { Atlas } from './atlas';
import { clickOn } from './canvas';

/** The window in Play, as the GM uses it. */
export function tableOf(page: Page) {
  const panel = page.getByRole('tabpanel', { name: 'Table' });
  const dialog = page.getByRole('dialog');
  const press = (name: string | RegExp, within = page.locator('body')) =>
    within.getByRole('button', { name, exact: true }).click();
  const mode = (name: string) => page.getByRole('radio', { name, exact: true }).check();

  async function apply() {
    await press(/apply/i, dialog);
    await expect(dialog).toHaveCount(0);
  }

  async function seat(...names: string[]) {
    await mode('Play');
    for (const name of names) {
      await press('Add a character');
      await dialog.getByLabel('Name').fill(name);
      await apply();
    }
  }

  /** Reads a frame, and then moves the party there. */
  async function goTo(frame: string) {
    await clickOn(page, frame);
    await press(/^(Go|Put them) here$/, panel);
  }

  return {
    panel,
    goTo,
    dialog,
    press,
    mode,
    apply,
    seat,
    exit: (name: string | RegExp) => panel.getByRole('listitem', { name }),
    group: (name: string) => panel.getByRole('group', { name }),
    d20: (roll: string | RegExp) =>
      dialog.getByRole('group', { name: roll }).getByLabel('d20', { exact: true }),
    clock: page.getByRole('timer'),
    wayOut: page.getByRole('region', { name: 'Way out' }),
  };
}

export async function openPlayerWindow({ electron, menu }: Atlas) {
  const opened = electron.waitForEvent('window');
  await menu('play.player-window');
  return opened;
}

import type { Page } from '@playwright/test';

/** The parts of the editor's window, found as a screen reader would find them. */
export function editorOf(page: Page) {
  const inspector = page.getByRole('tabpanel', { name: 'Inspector' });
  const row = (name: string | RegExp) => page.getByRole('treeitem', { name });
  const field = (label: string) => inspector.getByLabel(label, { exact: true });
  const button = (name: string | RegExp) => inspector.getByRole('button', { name }).first();

  /** Types in the search list that has just opened, and takes the first answer. */
  async function pick(words: string) {
    await page.locator('input[role=combobox]:focus').fill(words);
    await page.keyboard.press('Enter');
  }

  async function command(title: string) {
    await page.keyboard.press('ControlOrMeta+K');
    await pick(title);
  }

  return { inspector, row, field, button, pick, command, status: page.getByRole('contentinfo') };
}

/** The writing view. */
export function pageOf(page: Page) {
  const sheet = page.getByRole('textbox', { name: 'Adventure' });

  /** Types, and takes the first thing offered, which must be this one. */
  async function complete(typed: string, offered: string) {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: offered, selected: true }).waitFor();
    await page.keyboard.press('Enter');
  }

  return {
    sheet,
    complete,
    line: (words: string) => sheet.locator('.cm-line', { hasText: words }),
  };
}

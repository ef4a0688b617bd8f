import { join } from 'node:path';
import { textOf } from '../support/scratch';
import { expectNoFaults } from './support/axe';
import { notesOf } from './support/documents';
import { recoveryFiles } from './support/recovery';
import { expect, test } from './support/test';

test('a half-typed note outlives the app, and then the page', async ({ launch }) => {
  const first = await launch({ outline: '# Never saved\n## Vault (level 3)\n### Gate\n### Hall' });
  const { userData } = first;
  const kept = () => recoveryFiles(userData).join();

  await (await notesOf(first.page, 'Hall')).pressSequentially('The seal is under the');
  // Still typing, with no pause for an autosave to wait for.
  await expect
    .poll(() => first.page.keyboard.type('.').then(kept), { intervals: [50] })
    .toContain('The seal is under the');
  await first.kill();

  const second = await launch({ userData });
  const work = second.page.getByRole('group', { name: 'Never saved' });
  await work.waitFor();
  await expectNoFaults(second.page, 'recovery', 'dialog[open]');
  await work.getByRole('button', { name: 'Recover' }).click();
  await expect(second.page).toHaveTitle('Never saved * - Datasphere Atlas');
  await expect(await notesOf(second.page, 'Hall')).toHaveText(/^The seal is under the\.*$/);

  const file = join(second.folder, 'vault.datasphere');
  await second.dialogs.willSave(file);
  await second.menu('file.save');
  await expect.poll(() => recoveryFiles(userData)).toEqual([]);

  await (await notesOf(second.page, 'Gate')).fill('Typed after saving');
  await expect.poll(kept).toContain('Typed after saving');
  await second.electron.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return reloaded;
  });
  // Playwright cannot attach to the page that replaces a crashed one.
  const inPage = (code) =>
    second.electron.evaluate(
      ({ BrowserWindow }, code) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      code,
    );
  await expect.poll(() => inPage('document.body.innerText')).toContain('Recover unsaved work');
  await inPage('document.querySelector("dialog button").click()');
  await expect.poll(() => inPage('document.title')).toContain('Never saved *');

  // Quitting straight after Save waits for it, and has nothing to ask.
  const choose = (id) =>
    second.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(),
      id,
    );
  await choose('file.save');
  await second.electron.evaluate(({ app }) => void setImmediate(() => app.quit()));
  expect(await second.exited).toBe(0);
  expect(textOf(file)).toMatch(/Typed after saving.*The seal is under the/s);
  expect(recoveryFiles(userData)).toEqual([]);

  const third = await launch({ userData });
  await third.page.getByRole('button', { name: /vault.datasphere/ }).click();
  await expect(await notesOf(third.page, 'Gate')).toHaveText('Typed after saving');
  await third.menu('file.open');
  await expect.poll(third.dialogs.shown).toMatchObject([{ defaultPath: second.folder }]);

  // Started again with the file itself, the work returns to that window.
  await (await notesOf(third.page, 'Gate')).fill('Typed on the third day');
  await expect.poll(kept).toContain('third day');
  await third.kill();
  const { page, electron } = await launch({ userData, file });
  await page.getByText('Saved as vault.datasphere').waitFor();
  await page.getByRole('button', { name: 'Recover' }).click();
  await expect(page).toHaveTitle('Never saved * - Datasphere Atlas');
  await expect(await notesOf(page, 'Gate')).toHaveText('Typed on the third day');
  expect(electron.windows()).toHaveLength(1);
});

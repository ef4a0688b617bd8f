import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { launchCommand } from './support/atlas';
import { focusWindow, xdotool } from './support/desktop';
import { fileWith, scratchFolder, textOf } from '../support/scratch';
import { expectNoFaults } from './support/axe';
import { drop, notesOf, projectText } from './support/documents';
import { expect, test } from './support/test';

test('bad files and a misbehaving disk lose nothing', async ({ launch }) => {
  const original = projectText('Vault');
  const file = fileWith('vault.datasphere', original);
  const { page, menu, dialogs, folder, exited, electron } = await launch({ file });
  const notes = await notesOf(page, 'Hall');
  const lastDialog = async () => (await dialogs.shown()).at(-1);
  await expect(page).toHaveTitle('Vault - Datasphere Atlas');
  await notes.fill('First thought');
  await expect(page).toHaveTitle('Vault * - Datasphere Atlas');

  await test.step('a bad file is refused by name and cause', async () => {
    for (const [name, text, cause] of [
      ['empty.datasphere', '', /empty/],
      ['cut.datasphere', original.slice(0, 200), /cut short/],
      ['other.json', '{"name": "left-pad"}', /another kind/],
      ['future.datasphere', original.replace(/"version": \d+/, '"version": 99'), /newer version/],
    ]) {
      const bad = fileWith(name, text);
      await dialogs.willOpen(bad);
      await menu('file.open');
      await expect(page.getByRole('dialog')).toContainText(name);
      await expect(page.getByRole('dialog')).toContainText(cause);
      if (text === '') await expectNoFaults(page, 'a refusal', 'dialog[open]');
      await page.keyboard.press('Escape');
      expect(textOf(bad)).toBe(text);
    }
    await expect(notes).toHaveText('First thought');
    expect(electron.windows()).toHaveLength(1);
  });

  await test.step('a read-only file stays whole, and the map unsaved', async () => {
    chmodSync(file, 0o444);
    await menu('file.save');
    await expect(page.getByText(/vault.datasphere.*read-only/)).toBeVisible();
    expect((await lastDialog()).buttons).toContain('Save As…');
    expect(textOf(file)).toBe(original);
    await expect(page).toHaveTitle(/\*/);
    chmodSync(file, 0o644);
  });

  await test.step('another program’s change is noticed, and both versions survive', async () => {
    const theirs = projectText('Synced', ['Gate', 'Hall', 'Annex']);
    writeFileSync(file, theirs);
    await expect(page.getByText('was changed by another program')).toBeVisible();
    await menu('file.save');
    await expect.poll(lastDialog).toMatchObject({ buttons: ['Save As…', 'Overwrite', 'Cancel'] });
    expect(textOf(file)).toBe(theirs);
    await page.getByRole('button', { name: 'Load it' }).click();
    await expect(page).toHaveTitle('Synced - Datasphere Atlas');

    await menu('file.backups');
    await expect(page.getByRole('dialog')).toContainText('1 frame removed');
    await expect(page.getByLabel('Preview of the backup')).toBeVisible();
    await page.getByRole('button', { name: 'Restore' }).click();
    await expect(await notesOf(page, 'Hall')).toHaveText('First thought');
    await menu('edit.undo');
    await expect(page).toHaveTitle('Synced - Datasphere Atlas');
  });

  await test.step('with its folder gone, quitting leads to Save As and waits for it', async () => {
    rmSync(dirname(file), { recursive: true });
    await expect(page.getByText('was moved or deleted')).toBeVisible();
    await (await notesOf(page, 'Annex')).fill('Last thought');
    await menu('file.quit');
    await expect.poll(lastDialog).toMatchObject({ buttons: ['Save', 'Don’t Save', 'Cancel'] });

    await dialogs.willPress('Save');
    await dialogs.willPress('Save As…');
    await dialogs.willSave(join(folder, 'rescued'));
    await menu('file.quit').catch(() => undefined);
    expect(await exited).toBe(0);
    expect(textOf(join(folder, 'rescued.datasphere'))).toContain('Last thought');
  });
});

test('maps arrive from a second launch, a drop and the keyboard', async ({ launch }) => {
  const userData = scratchFolder();
  writeFileSync(join(userData, 'preferences.json'), '{"recentFiles": [{"pa');
  const { page, menu, dialogs, electron } = await launch({ userData });
  const nextWindow = async (action) =>
    (await Promise.all([electron.waitForEvent('window'), action()]))[0];

  await test.step('corrupt preferences are set aside, and Help works', async () => {
    await menu('help.manual');
    await page.getByLabel('Search the manual').fill('backups crash read-only');
    await expect(page.getByRole('article')).toContainText('Recover');
    expect(await page.evaluate(() => [...CSS.highlights.get('found')].join())).toMatch(/crash/);
    await page.keyboard.press('Escape');
    await menu('help.about');
    await page.getByRole('button', { name: 'Third-party licences' }).click();
    await page.getByText('electron-store').click();
    await expect(page.locator('details[open]')).toContainText('Permission is hereby granted');
    await page.keyboard.press('Escape');
    expect(existsSync(join(userData, 'preferences.damaged.json'))).toBe(true);
  });

  const dropped = fileWith('dropped.datasphere', projectText('Dropped'));
  await test.step('a dropped project opens as that file', async () => {
    await drop(page, dropped);
    await expect(page.getByText('Saved as dropped.datasphere')).toBeVisible();
    await drop(page, fileWith('more.md', '## Annex\n### Attic'));
    await expect(page.getByRole('dialog', { name: /Import/ })).toContainText('more.md');
    await page.keyboard.press('Escape');
  });

  await test.step('a real shortcut fires once, and text fields keep theirs', async () => {
    if (process.platform !== 'linux') return;
    await (await notesOf(page, 'Hall')).fill('echo ');
    await focusWindow('Dropped');
    await xdotool('key', 'ctrl+a', 'ctrl+c', 'End', 'ctrl+v', 'ctrl+o', 'ctrl+s');
    await expect.poll(() => textOf(dropped)).toContain('"echo echo "');
    expect(await dialogs.shown()).toMatchObject([{ kind: 'open' }]);
  });

  await test.step('a second launch hands over a damaged file, which opens as a copy', async () => {
    const text = projectText('Handed over').replace('"level": 3', '"level": 14');
    const damaged = fileWith('damaged.datasphere', text);
    const { executablePath, args, env } = await launchCommand(userData, [basename(damaged)]);
    const second = await nextWindow(async () => {
      const child = spawn(executablePath, args, { env, cwd: dirname(damaged), stdio: 'ignore' });
      expect((await once(child, 'exit'))[0]).toBe(0);
    });
    await expect(second.getByRole('dialog', { name: /damaged/ })).toContainText('14');
    await expectNoFaults(second, 'the report of damage', 'dialog[open]');
    await second.keyboard.press('Escape');
    await menu('file.save', second);
    await expect
      .poll(async () => (await dialogs.shown()).at(-1)?.defaultPath)
      .toContain('damaged (repaired).datasphere');

    await dialogs.willPress('Don’t Save');
    await Promise.all([second.waitForEvent('close'), menu('file.close', second)]);
    expect(textOf(damaged)).toBe(text);
    expect(readdirSync(dirname(damaged))).toHaveLength(1);
    await expect(page).toHaveTitle(/^Dropped/);
  });

  await test.step('the macOS event opens a file too, and no file opens twice', async () => {
    const openFile = (path) =>
      electron.evaluate(
        ({ app }, path) => app.emit('open-file', { preventDefault() {} }, path),
        path,
      );
    await openFile(dropped);
    const other = await nextWindow(() => openFile(fileWith('other.md', '# From Finder\n### Gate')));
    await expect(other).toHaveTitle(/^From Finder/);
    expect(electron.windows()).toHaveLength(2);
  });
});

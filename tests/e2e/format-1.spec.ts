import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileWith, scratchFolder } from '../support/scratch';
import { notesOf } from './support/documents';
import { expect, test } from './support/test';

const OLD = readFileSync('tests/fixtures/format-1/sample.datasphere', 'utf8');
const read = (path: string) => readFileSync(path, 'utf8');

test('the first save over a format 1 file keeps a copy, and says so', async ({ launch }) => {
  const file = fileWith('Spring.datasphere', OLD);
  const folder = dirname(file);
  const { page, menu, dialogs } = await launch({ file });
  const told = (name: string) => page.getByRole('alert').filter({ hasText: name });
  const notes = await notesOf(page, 'Boot Room');

  await test.step('opening changes nothing', async () => {
    expect(await page.title()).not.toContain('*');
    expect([readdirSync(folder), read(file)]).toEqual([['Spring.datasphere'], OLD]);
  });

  await test.step('closing says beforehand what a save would do', async () => {
    await notes.fill('Mud');
    await menu('file.close');
    await expect
      .poll(async () => (await dialogs.shown()).at(-1)?.detail)
      .toContain('“Spring (format 1).datasphere”');
  });

  await test.step('Save', async () => {
    await menu('file.save');
    await told('Spring (format 1).datasphere').getByRole('button', { name: 'Dismiss' }).click();
    expect(JSON.parse(read(file)).version).toBe(2);
    await notes.fill('More mud');
    await menu('file.save');
    await expect.poll(() => page.title()).not.toContain('*');
    await expect(told('format 1')).toBeHidden();
    expect(readdirSync(folder)).toHaveLength(2);
    expect(read(join(folder, 'Spring (format 1).datasphere'))).toBe(OLD);
  });

  await test.step('Save As', async () => {
    writeFileSync(join(folder, 'Other.datasphere'), OLD);
    await dialogs.willSave(join(folder, 'Other.datasphere'));
    await menu('file.saveAs');
    await expect(told('Other (format 1).datasphere')).toBeVisible();
    expect(read(join(folder, 'Other (format 1).datasphere'))).toBe(OLD);
  });
});

test('each version has its own layout, beside the choices made in format 1', async ({ launch }) => {
  const userData = scratchFolder();
  const choices = { format: 'pdf', audience: 'players', paper: 'letter', layout: 'booklet' };
  writeFileSync(
    join(userData, 'preferences.json'),
    JSON.stringify({ preferences: { export: choices } }),
  );
  const { page, menu } = await launch({ file: fileWith('Spring.datasphere', OLD), userData });
  const dialog = page.getByRole('dialog');
  const radio = (name: string) => dialog.getByRole('radio', { name, exact: true });
  const layout = page.getByRole('dialog').getByLabel('Layout');

  await menu('file.export');
  await expect(dialog.getByLabel('Paper').locator(':checked')).toHaveText('Letter');
  await expect(layout.locator('option:checked')).toHaveText('Sheet');
  await layout.selectOption({ label: 'Poster' });
  await radio('GM').check();
  await expect(layout.locator('option:checked')).toHaveText('Booklet');

  await expect(dialog.getByLabel('In colour')).toBeVisible();
  await radio('Luminous').check();
  await expect(dialog.getByLabel('In colour')).toBeHidden();

  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await menu('file.export');
  await expect(radio('Luminous')).toBeChecked();
  await expect(layout.locator('option:checked')).toHaveText('Booklet');
  await radio('Players').check();
  await expect(layout.locator('option:checked')).toHaveText('Poster');
});

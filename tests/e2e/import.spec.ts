import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { OUTLINE, watabouDungeon } from '../support/foreign-maps';
import { mapWith } from '../support/maps';
import { fileWith, scratchFolder } from '../support/scratch';
import { drop } from './support/documents';
import { expect, test } from './support/test';

const PROJECT = serialiseProject(
  projectOf(mapWith({ nodes: { North: ['Ice'], South: ['Sand'] } })),
);

test('a GM types, imports, imports again and pastes, and loses no edit', async ({ launch }) => {
  const { page, menu, dialogs, electron } = await launch();
  const dialog = page.getByRole('dialog');
  const importButton = dialog.getByRole('button', { name: 'Import', exact: true });
  const inOutline = (name) => page.getByRole('treeitem', { name });
  const nameField = page.getByLabel('Name', { exact: true });
  async function paste(text) {
    await electron.evaluate(({ clipboard }, value) => clipboard.writeText(value), text);
    await page.getByRole('application').focus();
    await page.keyboard.press('ControlOrMeta+V');
  }

  await test.step('a typed outline, whose mistake is found by line', async () => {
    await page.getByRole('button', { name: /Import/ }).click();
    const box = dialog.getByRole('textbox').first();
    await box.fill(OUTLINE.replace('barrier: Stacks', 'barrier: Stakcs'));
    await expect(dialog).toContainText('The nearest name is “Stacks”');
    await dialog.getByRole('button', { name: 'Line 10:' }).click();
    await page.keyboard.insertText('- barrier: Stacks (open)');
    await expect(dialog).toContainText('2 nodes · 5 frames · 4 barriers');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page).toHaveTitle(/The Salt Archive/);
  });

  await test.step('a later version, pasted, adds only what is new', async () => {
    await inOutline(/Porch/).click();
    await nameField.fill('Stoop');
    await paste(`${OUTLINE}### Spillway\n- barrier: Lip`);
    await expect(dialog).toContainText('Only what is new is added: 2');
    await importButton.click();
    await expect(inOutline(/Spillway/)).toBeVisible();
    await expect(inOutline(/Stoop/)).toBeVisible();
    await expect(inOutline(/Porch/)).toHaveCount(0);
  });

  await test.step('a broken file is refused, and a dungeon is one undo step', async () => {
    const dungeon = JSON.stringify(watabouDungeon());
    await page.keyboard.press('ControlOrMeta+I');
    await dialogs.willOpen(fileWith('cut.json', dungeon.slice(0, 90)));
    await dialog.getByRole('button', { name: 'Choose a file…' }).click();
    await expect(dialog.getByRole('alert')).toContainText(/“cut.json”.*cut short/);
    await expect(importButton).toBeDisabled();

    await drop(page, fileWith('crypt.json', dungeon));
    await dialog.getByLabel('Level for nodes that have none').fill('7');
    await dialog.getByText('Convert to datasphere').click();
    await importButton.click();
    await expect(page.getByLabel('Level', { exact: true })).toHaveValue('7');
    await expect(page.getByRole('treeitem', { selected: true })).toHaveCount(1);
    await expect(inOutline(/Room 1/)).toHaveCount(0);
    await menu('edit.undo');
    await expect(inOutline(/Spillway/)).toBeVisible();
    await expect(page.getByRole('treeitem', { level: 1 })).toHaveCount(2);
  });

  await test.step('chosen nodes come from another project', async () => {
    await menu('file.import');
    await drop(page, fileWith('other.datasphere', PROJECT));
    await dialog.getByText('North', { exact: true }).click();
    await importButton.click();
    await expect(inOutline(/South/)).toBeVisible();
    await expect(inOutline(/North/)).toHaveCount(0);
  });

  await test.step('a pasted stat block goes in the selected frame, and gets its name', async () => {
    await inOutline(/Stoop/).click();
    await paste('It sleeps in ledgers.\n- Level:\n4 (12)\n- Motive:\nNeatness\n- Health:\n18');
    await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('Motive: Neatness');
    await dialog.getByLabel('Name').fill('Ledger mite');
    await dialog.getByRole('button', { name: 'Add' }).click();
    await expect(nameField).toHaveValue('Ledger mite');
    await expect(page.getByLabel('Health', { exact: true })).toHaveValue('18');
  });
});

test('a GM says how their own notes are read, and imports a folder of them', async ({ launch }) => {
  const { page, menu, dialogs } = await launch();
  const dialog = page.getByRole('dialog');
  const importButton = dialog.getByRole('button', { name: 'Import', exact: true });

  await test.step('headings and mentions, whose choices outlast an edit', async () => {
    const notes =
      '# Mill\n## 1. Yard\nA locked gate leads to area 2.\n### Hut\n## 2. Loft\n### Nook';
    await menu('file.import');
    await dialog.getByRole('textbox').first().fill(notes);
    await expect(dialog).toContainText('1 node · 2 frames');
    await dialog.getByLabel('Read all ### headings as').selectOption('Frame');
    await expect(dialog).toContainText('4 frames · 2 barriers');
    await dialog.getByLabel('Read “Nook” as').selectOption('Text');
    await dialog.getByText('Mentions (1)').click();
    await dialog.getByLabel('Yard to Loft').check();
    await dialog.getByRole('textbox').first().fill(`Intro.\n${notes}\n## 3. Race`);
    await expect(dialog).toContainText('4 frames · 2 barriers');
    await expect(dialog.getByLabel('Yard to Loft')).toBeChecked();
    await importButton.click();
    await expect(page.getByRole('treeitem', { name: /Race/ })).toBeVisible();
  });

  await test.step('a folder, chosen or dropped', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'Quay.md'), 'Steps go up to the [[Beacon]].');
    writeFileSync(join(folder, 'Beacon.md'), '> A lamp turns.');
    await dialogs.willOpen(folder);
    await menu('file.import-folder');
    await expect(dialog).toContainText('1 node · 2 frames · 1 barrier');
    await importButton.click();
    await expect(page.getByRole('treeitem', { name: /Quay/ })).toBeVisible();
    await drop(page, folder);
    await expect(dialog).toContainText('imported into the map before');
  });
});

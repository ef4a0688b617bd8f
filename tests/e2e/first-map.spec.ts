import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { textOf } from '../support/scratch';
import { clickOn, dragFromHandle, labelOf, pointOf } from './support/canvas';
import { editorOf } from './support/editor';
import { expect, test } from './support/test';

test('a GM imports a dungeon, refines it, saves it, reopens it and prints it', async ({
  launch,
}) => {
  const first = await launch({ file: 'tests/fixtures/salt-oracle.json' });
  const { page, menu, dialogs, folder } = first;
  const { keyboard } = page;
  const { inspector, row, field, button, pick, status } = editorOf(page);
  const [file, copy, pdf] = ['oracle.datasphere', 'copy.datasphere', 'oracle.pdf'].map((name) =>
    join(folder, name),
  );
  const nameIt = async (name) => {
    await page.getByLabel(/^Name of the/).fill(name);
    await keyboard.press('Enter');
  };
  await expect(status).toContainText('1 node · 6 frames · 5 barriers');

  await test.step('renames a frame, and sees inherited levels follow the node', async () => {
    await clickOn(page, 'Room 2');
    await field('Name').fill('Brine Stair');
    await field('Level').fill('2');
    await pointOf(page, 'Brine Stair');
    await row(/^node/).click();
    await field('Level').fill('5');
    await expect(row(/^frame.*level 5/)).toHaveCount(5);
    await expect(row(/Brine Stair.*level 2/)).toBeVisible();
  });

  await test.step('adds a frame and a node, sees a problem and goes to it', async () => {
    await page.getByRole('button', { name: /^(Add )?Frame/ }).click();
    await nameIt('Dry Well');
    await page.getByRole('button', { name: /^(Add )?Node/ }).click();
    await nameIt('Undertow');
    await row(/Brine Stair/).click();
    await status.getByRole('button', { name: /warning/ }).click();
    await page.getByRole('button', { name: /“Dry Well”/ }).click();
    await expect(field('Name')).toHaveValue('Dry Well');
  });

  await test.step('draws a barrier and a conduit, and the problems go', async () => {
    await menu('view.fit');
    await dragFromHandle(page, 'Dry Well', await pointOf(page, 'Room 1'));
    await dragFromHandle(page, 'Dry Well', await labelOf(page, 'UNDERTOW'));
    await nameIt('Sump');
    await expect(status).toContainText('2 nodes · 8 frames · 6 barriers · 1 conduit');
    await expect(status).not.toContainText('warning');
  });

  await test.step('attaches a quality and a vertice, undoes and redoes', async () => {
    await clickOn(page, 'Dry Well');
    await button('Add quality').click();
    await keyboard.type('Every sound arrives late');
    await button('Add vertice').click();
    await keyboard.type('Bucket');
    await expect(status).toContainText('2 vertices');
    await menu('edit.undo');
    await menu('edit.undo');
    await expect(status).toContainText('1 vertice');
    await menu('edit.redo');
    await menu('edit.redo');
    await expect(status).toContainText('2 vertices');
    await keyboard.press('ControlOrMeta+F');
    await pick('arrives late');
    await expect(inspector).toContainText('Bucket');
  });

  await dialogs.willSave(file);
  await menu('file.save');
  await expect(status).toContainText('oracle.datasphere');
  await first.electron.evaluate(({ app }) => void setTimeout(() => app.quit()));
  await first.exited;

  const second = await launch({ file, userData: first.userData });
  await expect(editorOf(second.page).status).toContainText('2 nodes · 8 frames');
  await second.dialogs.willSave(copy);
  await second.menu('file.saveAs');
  await expect(editorOf(second.page).status).toContainText('copy.datasphere');
  expect(textOf(copy)).toBe(textOf(file));

  await second.menu('file.export');
  await second.dialogs.willSave(pdf);
  await second.page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
  await expect(second.page.getByText('Exported “oracle.pdf”.')).toBeVisible();
  const printed = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });
  expect(printed).toMatch(/2\s+Brine Stair/i);
  expect(printed).toContain('Every sound arrives late');
  expect(printed).toContain('5 (15)');
  const images = execFileSync('pdfimages', ['-list', pdf], { encoding: 'utf8' });
  expect(images).not.toContain('image');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './support/atlas';
import { expect, test } from './support/test';

const CHART = `flowchart LR
  subgraph Fen
    A[Causeway]:::entry --- B[Hut]
    B -. trapdoor .- C[Cellar]
  end`;

test('a GM imports a chart, pastes a creature into it, and exports it for players', async ({
  launch,
}) => {
  const { page, menu, dialogs, electron } = await launch();
  const dialog = page.getByRole('dialog');
  const button = (name: string) => dialog.getByRole('button', { name, exact: true });

  await page.getByRole('button', { name: /Import/ }).click();
  await dialog.getByRole('textbox').first().fill(CHART);
  await expect(dialog).toContainText('3 frames');
  await button('Import').click();

  await page.getByRole('treeitem', { name: /Hut/ }).click();
  const block = '### Wire Toad (Level 3)\n**Health:** 12\n#### Combat\nIt bites.';
  await electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), block);
  await page.getByRole('application').focus();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('Combat: It bites.');
  await button('Add').click();

  const file = join(scratchFolder(), 'fen.mmd');
  await menu('file.export');
  await dialog.getByLabel('Format').selectOption({ label: 'Mermaid flowchart' });
  const preview = dialog.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('3: Cellar');
  await dialog.getByRole('radio', { name: 'Players' }).click();
  await expect(preview).not.toContainText('Cellar');
  await dialogs.willSave(file);
  await button('Export…').click();
  await expect(dialog).toHaveCount(0);
  expect(readFileSync(file, 'utf8').match(/\d: \w+/g)).toEqual(['1: Causeway', '2: Hut']);
});

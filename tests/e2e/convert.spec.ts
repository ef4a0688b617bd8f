import { DUNGEON_KEY } from '../support/dungeon-key';
import { expectNoFaults } from './support/axe';
import { editorOf, pageOf } from './support/editor';
import { expect, test } from './support/test';

test('a GM previews a conversion, takes it, and undoes it in one step', async ({ launch }) => {
  const { page, menu } = await launch({ outline: DUNGEON_KEY });
  const { row } = editorOf(page);
  const dialog = page.getByRole('dialog');
  const side = (name: string) => dialog.getByRole('region', { name });

  await menu('generate.convert');
  await dialog.getByRole('button', { name: /Guard Room/ }).click();
  await expect(side('Original')).toContainText('DC 14 Dexterity');
  await expect(side('Converted')).toContainText('Level 3 Speed defense');
  await dialog.getByLabel('Party').selectOption({ label: 'Tier 3' });
  await expect(side('Converted')).toContainText('Level 5 Speed defense');
  await expectNoFaults(page, 'the conversion preview');

  await dialog.getByRole('button', { name: 'Convert 3 frames' }).click();
  await expect(row(/Guard Room/)).toHaveCount(0);
  await menu('edit.undo');
  await expect(row(/Guard Room/)).toBeVisible();
});

test('an empty field offers three rolls, by mouse and by keyboard', async ({ launch }) => {
  const { page, menu } = await launch({ outline: '## Reef (level 3)\n### Gate\n' });
  const { inspector, row, field } = editorOf(page);
  const suggest = inspector.getByRole('button', { name: 'Suggest' });
  const rolls = page.getByRole('menu', { name: 'Suggestions' }).getByRole('menuitem');
  const firstRoll = async () => (await rolls.first().innerText()).trim();

  await row(/Gate/).click();
  await expect(field('Read aloud')).toBeVisible();
  await expect(suggest).toHaveCount(0);
  await field('Read aloud').hover();
  await suggest.click();
  await rolls.getByText('Roll again').click();
  await expect(rolls).toHaveCount(4);
  const sight = await firstRoll();
  await rolls.first().click();
  await expect(field('Read aloud')).toHaveText(sight);
  await expect(suggest).toHaveCount(0);

  await field('GM notes').focus();
  await page.keyboard.press('Alt+ArrowDown');
  const note = await firstRoll();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(field('GM notes')).toHaveText(note);
  await expect(field('GM notes')).toBeFocused();
  await menu('edit.undo');
  await expect(field('GM notes')).not.toContainText(note);
  await expect(field('Read aloud')).toHaveText(sight);

  await menu('write.toggle');
  const { sheet, line } = pageOf(page);
  await line(sight).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('Alt+ArrowDown');
  const written = await firstRoll();
  await rolls.first().click();
  await expect(sheet).toContainText(written);
  await menu('edit.undo');
  await expect(sheet).not.toContainText(written);
  await expect(sheet).toContainText(sight);
});

import { clickOn, isDrawn } from './support/canvas';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const MILL = `# The Mill
## Mill (level 3)
### Gate
- vertice: Well
- barrier: Yard
### Yard
- barrier: Loft
### Loft`;

test('an edit that touches what was played is told of, undone, or noted in the log', async ({
  launch,
}) => {
  const { page, menu } = await launch({ outline: MILL });
  const { dialog, press, mode, apply, seat, goTo, group } = tableOf(page);
  const told = page.getByText('An edit touches what was played.');
  const log = page.getByRole('list', { name: 'Log, latest first' });
  await seat('Ana');
  await goTo('Yard');
  await press('Cyphers');
  await press('Recursive deletion');
  await dialog.getByLabel('It deletes').selectOption({ label: 'the frame Loft' });
  await apply();
  await page.getByRole('tab', { name: 'In effect' }).click();
  await expect(page.getByRole('list', { name: 'In effect' })).toContainText('beyond restoring');
  await expect(page.getByRole('button', { name: 'End it now' })).toHaveCount(0);

  await mode('Design');
  await clickOn(page, 'Yard');
  await menu('edit.cut');
  await expect(told).toContainText('Ana was in Yard, and is now in the real.');
  await menu('edit.paste');
  await expect(told).toHaveCount(0);

  await clickOn(page, 'Gate');
  await page.keyboard.press('Delete');
  await expect(told).toContainText('This cuts Ana off from home.');
  await press('Undo', told.locator('..'));
  await expect.poll(() => isDrawn(page, 'Gate')).toBe(true);
  await mode('Play');
  await page.getByRole('tab', { name: 'Log', exact: true }).click();
  await expect(group('In Yard')).toBeVisible();
  await expect(log).not.toContainText('The design was edited.');

  await mode('Design');
  await clickOn(page, 'Gate');
  await page.keyboard.press('Delete');
  await mode('Play');
  await page.getByRole('tab', { name: 'Log', exact: true }).click();
  await expect(log).toContainText('The design was edited. This cuts Ana off from home.');
  await menu('edit.undo');
  await expect(log).not.toContainText('Recursive deletion');
  await expect(log).toContainText('The design was edited. This cuts Ana off from home.');
});

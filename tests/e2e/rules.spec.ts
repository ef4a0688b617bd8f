import { dragBetween, pointOf } from './support/canvas';
import { editorOf } from './support/editor';
import { expect, test } from './support/test';

const outline = `# The Mill
## Yard (level 4)
### Gate
- vertice: Arch
- barrier: Store (locked, key: Pin)
- barrier: Pit (one-way)
### Store (goal)
- key: Pin
### Pit
`;

test('a GM fixes and waives problems, plays the map through and reads its numbers', async ({
  launch,
}) => {
  const { page, menu } = await launch({ outline });
  const { inspector, field, pick, status } = editorOf(page);
  const problems = page.getByRole('tabpanel', { name: 'Problems' });
  const playthrough = page.getByRole('tabpanel', { name: 'Playthrough' });

  await test.step('go to a problem and fix it', async () => {
    await status.getByRole('button', { name: '2 warnings' }).click();
    await problems.getByRole('button', { name: /Travellers who enter “Pit”/ }).click();
    await expect(field('Name')).toHaveValue('Pit');
    await problems.getByRole('button', { name: /“Pin” lies behind/ }).click();
    await expect(field('Name')).toHaveValue('Pin');
    await page.keyboard.press('ControlOrMeta+Shift+T');
    await expect(playthrough).toContainText('Only by a bypass');
    await problems.getByRole('button', { name: 'Move the key to “Gate”' }).click();
    await expect(status).toContainText('1 warning');
  });

  await test.step('waive the other, and undo that', async () => {
    await problems.getByRole('button', { name: 'Waive' }).click();
    await page.getByLabel('Reason').fill('It is a trap');
    await page.keyboard.press('Enter');
    await expect(status).toContainText('No problems');
    await problems.getByText('Waived 1').click();
    await expect(problems).toContainText('Waived: It is a trap');
    await menu('edit.undo');
    await expect(status).toContainText('1 warning');
  });

  await test.step('play it through, and pick a route', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+T');
    await expect(playthrough.getByRole('group', { name: 'Can they finish?' })).toContainText('Yes');
    await expect(playthrough).toContainText('Go from “Gate” to “Pit”');
    await playthrough.getByLabel('From', { exact: true }).click();
    await pick('Gate');
    await playthrough.getByLabel('To', { exact: true }).click();
    await pick('Store');
    await expect(playthrough).toContainText('2 actions, and 1 minute to bypass 1 lock');
  });

  await test.step('read a reason, and change a house rule', async () => {
    await playthrough.getByRole('link', { name: 'Pin' }).click();
    await page.getByRole('tab', { name: 'Inspector' }).click();
    await inspector.getByRole('link', { name: 'Gate – Store' }).click();
    const kickTime = inspector.locator('details', { hasText: 'Kick time' }).first();
    await kickTime.getByText('1 minute').click();
    await expect(kickTime.getByText(/3 rows of the time table/)).toBeVisible();
    await menu('rules.house');
    await page.getByRole('dialog').getByLabel('Kick time').selectOption({ index: 1 });
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(kickTime.locator('summary')).toContainText('1 action');
  });

  await test.step('drop a catalogue entry on a frame', async () => {
    await page.getByRole('tab', { name: 'Catalogue' }).click();
    const catalogue = page.getByRole('tabpanel', { name: 'Catalogue' });
    await expect(catalogue.getByRole('combobox').first()).toBeFocused();
    await page.keyboard.type('frame needle');
    const { x, y, width, height } = await catalogue
      .getByRole('option', { name: /Frame needle/i })
      .first()
      .boundingBox();
    await dragBetween(page, { x: x + width / 2, y: y + height / 2 }, await pointOf(page, 'Pit'));
    await expect(page.getByText(/Added “Frame needle” to “Pit”/i)).toBeVisible();
    await expect(page.getByRole('application')).toBeFocused();
    await page.getByRole('tab', { name: 'Inspector' }).click();
    await expect(inspector).toContainText(/Frame needle/i);
  });
});

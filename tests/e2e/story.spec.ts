import { editorOf } from './support/editor';
import { expect, test } from './support/test';

const OUTLINE = `# The Toll
## Reef (level 3)
### Loft
Oss sleeps here. See [[Oss]].
### Gate (entry)
- barrier: Loft
- creature: Oss (npc)
  - motive: To be paid
`;

test('a GM orders and numbers an adventure, and renames one of its cast', async ({ launch }) => {
  const { page } = await launch({ outline: OUTLINE });
  const { inspector, row, field, button, command } = editorOf(page);
  const { keyboard, mouse } = page;
  const rows = page.getByRole('treeitem');

  await test.step('drags a frame into order, once Escape has called off a first try', async () => {
    const loft = await row(/Loft/).boundingBox();
    for (const escapes of [true, false]) {
      await expect(rows).toContainText([/Reef/, /1\s+Loft/, /2\s+Gate/]);
      await row(/Gate/).hover();
      await mouse.down();
      await mouse.move(loft.x + 80, loft.y + 2, { steps: 3 });
      if (escapes) await keyboard.press('Escape');
      await mouse.up();
    }
    await expect(rows).toContainText([/Reef/, /2\s+Gate/, /1\s+Loft/]);
    await keyboard.press('Alt+Shift+ArrowDown');
    await expect(rows).toContainText([/Reef/, /1\s+Loft/, /2\s+Gate/]);
  });

  await test.step('sets a number, and renumbers', async () => {
    await button('placement and nesting').click();
    await field('Number').clear();
    await field('Number').pressSequentially('12');
    await expect(rows).toContainText([/Reef/, /1\s+Loft/, /12\s+Gate/]);
    await command('Renumber');
    await expect(rows).toContainText([/Reef/, /1\s+Gate/, /2\s+Loft/]);
  });

  await test.step('replaces a name from inside a text field, in one undo step', async () => {
    await page.getByRole('tab', { name: 'Cast' }).click();
    const member = page.getByRole('listbox', { name: 'Cast' }).getByRole('option');
    await member.dblclick();
    await expect(field('Name')).toBeFocused();
    await keyboard.press(process.platform === 'darwin' ? 'Meta+Alt+F' : 'Control+H');
    const dialog = page.getByRole('dialog', { name: 'Find and replace' });
    await dialog.getByLabel('Find', { exact: true }).fill('oss');
    await dialog.getByLabel('Replace with').fill('Marr');
    await dialog.getByRole('button', { name: 'Replace all' }).click();
    await expect(dialog.getByRole('status')).toContainText('Replaced 2 matches.');
    await keyboard.press('Escape');
    await expect(member).toContainText(/Marr.*To be paid.*Reef \/ Gate/s);
    await row(/^frame 2/).click();
    await expect(inspector).toContainText(/Marr sleeps here. See Marr\./);
    await keyboard.press('ControlOrMeta+Z');
    await expect(member).toContainText('Oss');
  });
});

test('a new adventure starts from the usual chapters', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('button', { name: /^Write/ }).click();
  await expect(page.getByText('What caused the trouble')).toBeVisible();
  await editorOf(page).command('Add Node');
  await expect(page.getByRole('treeitem')).toContainText([/Summary/, /Hooks/, /node/, /Aftermath/]);
});

import { editorOf } from './support/editor';
import { expect, test } from './support/test';

test('a GM builds and edits a node with the outline and inspector alone', async ({ launch }) => {
  const { page } = await launch();
  const { inspector, row, field, button, pick, command, status } = editorOf(page);
  const { keyboard } = page;
  const press = (name) => button(name).press('Enter');
  const nameIt = async (name) => {
    await expect(field('Name')).toBeFocused();
    await keyboard.type(name);
  };

  await test.step('adds things and names each at once', async () => {
    await page.getByRole('button', { name: /^New/ }).click();
    await page.getByRole('button', { name: 'Add a node' }).press('Enter');
    await nameIt('Reef');
    await press('Add frame');
    await nameIt('Gate');
    await press('Add barrier');
    await pick('new frame');
    await nameIt('Vault?');
    await press(/To Gate/);
    await inspector.getByRole('radio', { name: 'Locked' }).check();
    await press('Add key');
    await pick('New key');
    await nameIt('Seal');
    await field('Where it is').press('Enter');
    await pick('Gate');
    await expect(status).toContainText('1 node · 2 frames · 1 barrier');
    await expect(row('Seal')).toHaveAttribute('aria-level', '3');
  });

  await test.step('is told why a level will not do, and resets one', async () => {
    await row(/^frame 1/).click();
    await field('Level').fill('12');
    await expect(inspector.getByRole('alert')).toHaveText('Enter a whole number from 0 to 10.');
    await field('Level').fill('6');
    await expect(row(/^frame 1/)).toContainText('level 6');
    await press('Reset level');
    await expect(field('Level')).toHaveAttribute('placeholder', '1, from the node');
  });

  await test.step('follows a link in a note, which follows a rename', async () => {
    await field('GM notes').fill('The **prize** is in [[vault?]].');
    await keyboard.press('Tab');
    await inspector.getByRole('link', { name: 'vault?', exact: true }).click();
    await expect(field('Name')).toHaveValue('Vault?');
    await field('Name').fill('Hoard');
    await keyboard.press('ControlOrMeta+F');
    await pick('PRIZE');
    await expect(inspector).toContainText('The prize is in Hoard.');
  });

  await test.step('walks the outline and edits two frames at once', async () => {
    await page.getByRole('tree').focus();
    await keyboard.press('ArrowLeft');
    await keyboard.press('Shift+ArrowDown');
    await expect(inspector.getByRole('heading', { name: '2 frames' })).toBeVisible();
    await field('Level').fill('4');
    await expect(row(/^frame.*level 4/)).toHaveCount(2);
    await command('undo');
    await expect(row(/^frame.*level 1/)).toHaveCount(2);
  });

  await test.step('adds from a context menu that fits the window, by its submenu', async () => {
    await row(/^frame 1/).click();
    await row(/^frame 1/).click({ button: 'right' });
    await expect(page.getByRole('menuitem').last()).toBeInViewport({ ratio: 1 });
    for (const key of ['a', 'ArrowRight', 'ArrowLeft', 'ArrowRight']) await keyboard.press(key);
    await page.getByRole('menuitem', { name: 'Add Conduit' }).click();
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(status).toContainText('1 conduit');
  });

  await test.step('a discriminator brings the third end that it needs', async () => {
    await row(/^conduit/).click();
    await press('Add discriminator');
    await expect(inspector.getByRole('group', { name: 'End 3' })).toBeVisible();
    await press('Delete the selection');
  });

  await test.step('nests a frame by dragging, and deletes it', async () => {
    await row(/^frame 2/).click();
    await row(/^frame 2/).dragTo(row(/^frame 1/));
    await expect(row(/^frame 2/)).toHaveAttribute('aria-level', '3');
    await press('Delete the selection');
    await expect(status).toContainText('1 frame · 0 barriers');
  });

  await test.step('resizes and hides the outline', async () => {
    const outline = page.getByRole('navigation', { name: 'Outline' });
    const { width } = await outline.boundingBox();
    await page.getByRole('separator', { name: 'Width of the outline' }).press('ArrowRight');
    await expect(outline).toHaveCSS('width', `${width + 16}px`);
    await command('show outline');
    await expect(outline).toBeHidden();
  });
});

test('a large map lists only the rows in view, and loses no typing', async ({ launch }) => {
  const frames = Array.from(
    { length: 1200 },
    (_, n) => `${n % 6 ? '' : `## Node ${n}\n`}### Cell ${n}`,
  );
  const { page } = await launch({ outline: ['# Hive', ...frames].join('\n') });
  const { row, field, button, pick, status } = editorOf(page);
  await expect(status).toContainText('1,200 frames');

  await page.keyboard.press('ControlOrMeta+F');
  await pick('cell 1199');
  await expect(row('Cell 1199')).toBeInViewport();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(50);

  await field('Read aloud').pressSequentially('Wax');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(field('Read aloud')).not.toContainText('W');
  await field('Read aloud').pressSequentially('Honey');
  await row('Cell 1198').click();
  await row('Cell 1199').click();
  await expect(field('Read aloud')).toHaveText('Honey');

  await test.step('the outline follows the selection into a folded node', async () => {
    await button('Placement and nesting').click();
    await field('Inside').press('Enter');
    await pick('Node 600');
    await expect(row('Cell 1199')).toBeInViewport();
    await expect(row('Cell 1199')).toHaveAttribute('aria-setsize', '7');
  });
});

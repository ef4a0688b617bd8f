import { readFileSync } from 'node:fs';
import { fileWith } from '../support/scratch';
import { projectText } from './support/documents';
import { editorOf } from './support/editor';
import { expect, test } from './support/test';

test('a GM chooses how things are drawn, by mouse and by keyboard', async ({ launch }) => {
  const file = fileWith('vault.datasphere', projectText('Vault'));
  const { page, menu } = await launch({ file });
  const { inspector, row, button } = editorOf(page);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const radio = (group: string, name: string) =>
    inspector.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
  async function saved() {
    await menu('file.save');
    await expect.poll(() => page.title()).not.toContain('*');
    return JSON.parse(readFileSync(file, 'utf8')).map;
  }

  await test.step('one click, Tab and the arrows, and Undo', async () => {
    await row('Gate').click();
    await button(/^Drawing/).click();
    await radio('Shape', 'Hexagon').click();
    await press('Tab', 'ArrowRight', 'ArrowRight');
    await expect(radio('Colour', 'Green')).toBeChecked();
    await press('ControlOrMeta+Z');
    await expect(radio('Colour', 'Amber')).toBeChecked();
    expect((await saved()).frames[0]).toMatchObject({ shape: 'hexagon', colour: 'amber' });
  });

  await test.step('several at once, and back to automatic', async () => {
    await row('frame 2 Hall').click({ modifiers: ['Shift'] });
    await expect(inspector.getByRole('radiogroup', { name: 'Shape' })).toContainText('Mixed');
    await radio('Size', '150%').click();
    await radio('Shape', 'Automatic').click();
    const { frames } = await saved();
    expect(frames.map(({ size, shape }) => [size, shape])).toEqual([
      [1.5, undefined],
      [1.5, undefined],
    ]);
  });

  await test.step('the keys, on a frame and on a link that is given a name', async () => {
    await press('Escape', 'j', ']', ']', 'F2');
    await page.keyboard.type('Iron door');
    await press('Enter');
    await row('frame 2 Hall').click();
    await press('Shift+>', 's', 'Shift+L', 'Shift+S');
    const map = await saved();
    expect(map.barriers).toMatchObject([
      { name: 'Iron door', bends: [{ along: 0.5, aside: 0.25 }] },
    ]);
    expect(map.frames[1]).toMatchObject({ size: 2, shape: 'square', labelSide: 'above' });
    expect(map.nodes[0].shore).toBe('smooth');
  });

  await test.step('the context menu resets, while there is something to reset', async () => {
    const reset = page.getByRole('menuitem', { name: 'Reset Drawing' });
    await press('Shift+F10');
    await reset.click();
    await expect(radio('Size', 'Automatic')).toBeChecked();
    await row('frame 2 Hall').click({ button: 'right' });
    await expect(page.getByRole('menuitem', { name: 'Rename' })).toBeVisible();
    await expect(reset).toBeHidden();
    await press('Escape', 'ControlOrMeta+Z');
    await expect(radio('Size', '200%')).toBeChecked();
  });
});

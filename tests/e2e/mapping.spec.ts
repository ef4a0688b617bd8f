import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseProject } from '../../shared/file/parse-project';
import { all, barriersOf, conduitsOf, namesOf } from '../shared/import/support';
import { overlapsIn } from '../support/layout-quality';
import { named } from '../support/maps';
import { expect, test } from './support/test';

test('a GM maps a node with no mouse, lays it out and copies it to another map', async ({
  launch,
}) => {
  const { page, dialogs, folder, electron } = await launch();
  let presses = 0;
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    presses += keys.length;
  }
  async function make(key, name) {
    await press(key);
    await expect(page.getByRole('textbox').and(page.locator(':focus'))).toBeVisible();
    await page.keyboard.type(name);
    await press('Enter');
    await expect(page.getByRole('application')).toBeFocused();
  }
  async function saved(window, name) {
    await dialogs.willSave(join(folder, name));
    await window.keyboard.press('ControlOrMeta+Shift+S');
    await expect(window).not.toHaveTitle(/\*/);
    return parseProject(readFileSync(join(folder, name), 'utf8')).value.project.map;
  }

  await expect(page.getByRole('button', { name: /Import/ })).toBeVisible();
  await press('ControlOrMeta+N');
  await expect(page.getByRole('application')).toBeFocused();
  await make('N', 'Salt Archive');
  await press('4');
  await make('F', 'Porch');
  await make('V', 'Cracked Lens');
  await press('C');
  await make('Alt+ArrowRight', 'Hall');
  await make('Alt+ArrowUp', 'Vault');
  await press('L', '6', 'G', 'ArrowDown');
  await make('Alt+ArrowRight', 'Stacks');
  await make('Alt+ArrowDown', 'Desk');
  await make('K', 'Tally');
  await make('Alt+ArrowLeft', 'Cistern');
  await press('C', 'Alt+ArrowUp');
  expect(presses).toBeLessThanOrEqual(40);

  const map = await saved(page, 'archive.datasphere');
  expect(barriersOf(map)).toEqual([
    'Porch - Hall closed',
    'Hall - Vault locked',
    'Hall - Stacks closed',
    'Stacks - Desk closed',
    'Desk - Cistern closed',
    'Cistern - Hall closed',
  ]);
  expect(conduitsOf(map)).toEqual(['Porch ?', 'Cistern ?']);
  expect(all(map, 'barriers')[1].keys).toEqual([named(map, 'Tally').id]);
  expect(named(map, 'Tally').frame).toBe(named(map, 'Desk').id);
  expect(named(map, 'Cracked Lens').frame).toBe(named(map, 'Porch').id);
  expect(named(map, 'Vault')).toMatchObject({ level: 6, goal: true });
  expect(named(map, 'Salt Archive').level).toBe(4);

  await test.step('layout runs in a worker, and is one undo step', async () => {
    await press('Shift+ArrowDown');
    await saved(page, 'nudged.datasphere');
    await press('ControlOrMeta+L');
    await expect(page).toHaveTitle(/\*/);
    expect(overlapsIn(await saved(page, 'laid-out.datasphere'))).toEqual([]);
    await press('ControlOrMeta+Z', 'ControlOrMeta+Z');
    await expect(page).toHaveTitle(/\*/);
    expect(await saved(page, 'undone.datasphere')).toEqual(map);
  });

  await test.step('a cut node pastes whole into another window', async () => {
    await press('ControlOrMeta+A', 'ControlOrMeta+X');
    await expect(page.getByRole('treeitem')).toHaveCount(0);
    expect(await electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(
      '### Vault (level 6, goal)',
    );
    const [other] = await Promise.all([electron.waitForEvent('window'), press('ControlOrMeta+N')]);
    await other.getByRole('application').press('ControlOrMeta+V');
    await expect(other).toHaveTitle(/\*/);
    const pasted = await saved(other, 'other.datasphere');
    expect(namesOf(pasted, 'frames')).toEqual(namesOf(map, 'frames'));
    expect(all(pasted, 'barriers')[1].keys).toEqual([named(pasted, 'Tally').id]);
  });
});

import { textOf } from '../support/scratch';
import { openPlayerWindow, tableOf } from './support/table';
import { expect, test } from './support/test';

test('from the village green, through the mill and its vertice, and home', async ({ launch }) => {
  const atlas = await launch({ outline: textOf('tests/fixtures/cases/real-places.md') });
  const { page, menu } = atlas;
  const { panel, press, apply, seat, exit, group, d20 } = tableOf(page);
  await expect(page).toHaveTitle(/Lamp/);
  await menu('add.realPlace');
  await expect(page.getByRole('checkbox', { name: 'In the real world' })).toBeChecked();
  await page.keyboard.press('Escape');

  await seat('Ana');
  await press('Start in a real place');
  await apply();
  await press('Go', exit('Drowned Mill / Yard'));
  await expect(panel).not.toContainText(/Codebreak|Kick|Touch/);
  for (const door of ['Wheel room', 'Cellar']) {
    await press('Try the task', exit(door));
    await d20(/pick or force/).fill('12');
    await apply();
  }
  const players = await openPlayerWindow(atlas);
  await expect(players.getByRole('article', { name: 'Cellar' })).toContainText('Ana');

  for (const [move, place] of [
    ['Datascribe', 'Wick'],
    ['Realscribe', 'Cellar'],
  ]) {
    await press(move, exit('Lamp'));
    await d20('Lamp').fill('12');
    await apply();
    await expect(group(`In ${place}`)).toBeVisible();
    await expect(players.getByRole('article', { name: place })).toContainText('Ana');
  }
});

import axe from 'axe-core';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../support/scratch';
import { isDrawn } from './support/canvas';
import { FERRYMAN } from './support/ferryman';
import { recoveryFiles } from './support/recovery';
import { openPlayerWindow, tableOf } from './support/table';
import { expect, test } from './support/test';

test('the second game night: parted, needled through, locked in and rested', async ({ launch }) => {
  const { page, menu, dialogs, folder } = await launch({ outline: FERRYMAN });
  const { panel, dialog, press, mode, apply, seat, exit, group, d20, clock, wayOut, goTo } =
    tableOf(page);
  async function spare() {
    await dialog.getByRole('checkbox', { name: 'Toll House hurts' }).uncheck();
    await apply();
  }
  const file = join(folder, 'ferryman.datasphere');
  const saved = () => JSON.parse(textOf(file));
  await dialogs.willSave(file);
  await expect(page).toHaveTitle(/Ferryman/);
  await menu('file.save');
  await expect.poll(() => existsSync(file)).toBe(true);
  const prepared = saved().map;

  await seat('Ana', 'Bo');
  await press('Datascribe');
  await d20('Tide Gate').fill('12');
  await apply();
  await expect(wayOut).toContainText('Way out: 1 action');
  await goTo('Toll House');
  await spare();
  await expect(panel).toContainText('Wet brass, ticking');
  await expect(wayOut).toContainText('Way out: 3 actions');

  await press('Kick', exit('Strongroom'));
  await d20('Ana: kick').fill('17');
  await d20('Speed defense').fill('3');
  await spare();
  await expect(panel.getByRole('button', { name: 'Ana: Soulcore 28/36' })).toBeVisible();
  await expect(exit('Strongroom')).toContainText('Locked out, 4 hours left');

  await press('Take', group('Ferry Token').last());
  await apply();
  await press('Go', exit('Antechamber or Oubliette'));
  await apply();
  await expect(group('In Antechamber').getByRole('checkbox')).toHaveAccessibleName('Ana');
  await expect(group('In Oubliette').getByRole('checkbox')).toHaveAccessibleName('Bo');

  await press('Use', group('Frame needle'));
  await dialog.getByLabel('Level').fill('5');
  await expect(dialog).toContainText('too high for a level 5 frame needle');
  await dialog.getByLabel('Level').fill('7');
  await apply();
  await expect(group('Frame needle')).toHaveCount(0);
  await press('In Oubliette');
  await press('Go', exit(/^Antechamber$/));
  await expect(group('In Antechamber').getByRole('checkbox', { checked: true })).toHaveCount(2);

  await press('Cyphers');
  await press('Frame lock');
  await apply();
  await page.getByRole('tab', { name: 'In effect' }).click();
  const effects = page.getByRole('list', { name: 'In effect' }).getByRole('listitem');
  await expect(effects).toHaveCount(4);

  await press('Time');
  await page.getByRole('menuitem', { name: 'Rest 10 hours' }).click();
  await apply();
  await expect(clock).toContainText('Day 1, 10:0');
  await expect(effects).toHaveText([/Frame lock.*18 hours left/s]);
  await expect(exit(/^Oubliette$/)).toHaveText([/wall/]);
  await expect(exit('Toll House')).toContainText('locked');
  await expect(wayOut).toContainText('1 lock to beat');

  await menu('edit.undo');
  await expect(effects).toHaveCount(4);
  await menu('edit.redo');

  await page.getByRole('treeitem', { name: /Gallery/ }).click();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await page.getByLabel('Name', { exact: true }).fill('A slip of the hand');
  await press('Undo the edit');
  await page.getByRole('tab', { name: 'Seen' }).click();
  await expect(page.getByRole('checkbox', { name: '1 Quay' })).toBeChecked();
  await page.getByRole('checkbox', { name: '3 Gallery' }).check();

  await dialogs.willSave(join(folder, 'recap.md'));
  await menu('play.recap');
  await expect(page.getByText('The recap is saved.')).toBeVisible();
  expect(textOf(join(folder, 'recap.md'))).toMatch(/Ana, in Antechamber: .* holds Ferry Token/);

  await menu('file.save');
  await expect.poll(() => saved().play?.log?.length).toBe(12);
  expect(saved().map).toEqual(prepared);
  await mode('Design');
  await expect(clock).toBeHidden();
  await expect(page.getByRole('tab', { name: /Table|Log|Seen|In effect/ })).toHaveCount(0);
  await menu('play.powers');
  await press('Framebreaker');
  await expect(dialog).toContainText(/Still to fall\s*In 20 seconds\s*“Gallery”/);
});

test('a game outlives a crash, an edit under it and a fresh start', async ({ launch }) => {
  const first = await launch({ outline: FERRYMAN });
  const before = tableOf(first.page);
  await before.seat('Ana');
  await before.goTo('Rope Walk');
  await before.press('Go', before.exit(/unexplored/i));
  await expect(first.page.getByRole('status', { name: 'Latest event' })).toContainText(
    'leads to a new level',
  );
  const heading = await before.panel.getByRole('heading', { level: 2 }).innerText();
  await expect.poll(() => recoveryFiles(first.userData).join()).toContain('leads to a new level');
  await first.kill();

  const { page, menu, dialogs, folder } = await launch({ userData: first.userData });
  const { panel, press, mode } = tableOf(page);
  const newFrameIsDrawn = () => isDrawn(page, heading.replace(/^\d+ /, ''));
  await press('Recover');
  await mode('Play');
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText(heading);
  await expect.poll(newFrameIsDrawn).toBe(true);

  await menu('play.start-again');
  await expect(panel).toContainText('Who is playing?');
  await expect.poll(newFrameIsDrawn).toBe(false);
  await menu('edit.undo');
  await mode('As left');
  await expect.poll(newFrameIsDrawn).toBe(true);
  const newRow = page.getByRole('treeitem', { name: heading }).first();
  await newRow.click();
  await page.getByRole('tab', { name: 'Inspector' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Inspector' })).toContainText(heading);
  await menu('file.export');
  const pdf = join(folder, 'left.pdf');
  await dialogs.willSave(pdf);
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByText('Exported “left.pdf”.')).toBeVisible();
  expect(execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' })).toContain('as they left it');
  await mode('Design');
  await expect.poll(newFrameIsDrawn).toBe(false);

  await page.getByRole('treeitem', { name: /Rope Walk/ }).click();
  await page.keyboard.press('Delete');
  await expect(page.getByRole('treeitem', { name: /Rope Walk/ })).toHaveCount(0);
  await mode('Play');
  await page.getByRole('tab', { name: 'Log 1' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'in Rope Walk' })).toContainText(
    'Set aside',
  );
});

const SECRETS = `# Open Title
## Porch (level 7)
SECRET node notes.
### Step
> Moss on the step.

SECRET frame notes.
- rumour: SECRET rumour
- quality: SECRET quality
- creature: SECRET lurker (hidden)
- key: SECRET key (hidden)
- vertice: SECRET vertice (hidden)
- barrier: Hall
- barrier: SECRET closet (hidden)
- barrier: SECRET vault (locked, level 9, key: SECRET key, hazard: 8 damage)
- conduit: SECRET east + SECRET west (discriminator: SECRET test)
- look: Mossy stair (plane: Garden, scenery: Bees everywhere.)
### Hall
### SECRET closet
### SECRET vault
## SECRET east
### SECRET dawn
## SECRET west
### SECRET dusk`;

test('no secret reaches the player window', async ({ launch }) => {
  const atlas = await launch({ outline: SECRETS.replace('\n', '\n- plane: Garden\n') });
  const { page, menu } = atlas;
  const { panel, seat, press, exit, goTo } = tableOf(page);
  await seat('Ana');
  const player = await openPlayerWindow(atlas);
  await expect(player.getByRole('heading')).toHaveText('Open Title');
  await player.evaluate(() => {
    globalThis.sent = [];
    globalThis.atlas.listen('play:view-changed', (view) => globalThis.sent.push(view));
  });
  const allItHolds = async () =>
    (await player.content()) +
    (await player.evaluate(async () =>
      JSON.stringify([globalThis.sent, await globalThis.atlas.invoke('play:view')]),
    ));

  await goTo('Step');
  await expect(player.getByRole('article', { name: 'Step' })).toContainText('Moss on the step.');
  expect(await allItHolds()).not.toContain('Hall');
  await page.getByLabel('Plane shown').selectOption({ label: 'Garden' });
  await expect(player.getByRole('article', { name: 'Mossy stair' })).toContainText(
    'Bees everywhere.',
  );
  await expect(panel).toContainText(/Step\s*\(Mossy stair\).*Bees everywhere/s);
  await player.evaluate(axe.source);
  expect(await player.evaluate(async () => (await globalThis.axe.run()).violations)).toEqual([]);
  await press('Go', exit('Hall'));
  await expect(player.getByRole('article')).toHaveAccessibleName('Hall');
  expect(await allItHolds()).not.toMatch(/SECRET|"level"|hazard|"locked"/);

  // The same search does find a secret once the party has.
  await press('Go', exit('Step'));
  await press('Reveal', exit('SECRET closet'));
  await press('Go', exit('SECRET closet'));
  await expect(player.getByRole('article')).toHaveAccessibleName('SECRET closet');
  expect(new Set((await allItHolds()).match(/SECRET \w+/g))).toEqual(new Set(['SECRET closet']));

  const window = await atlas.electron.browserWindow(player);
  await menu('play.full-screen');
  await expect.poll(() => window.evaluate((own) => own.isFullScreen())).toBe(true);
  const closed = player.waitForEvent('close');
  await menu('play.player-window');
  await closed;
});

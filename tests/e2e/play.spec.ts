import axe from 'axe-core';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { isDrawn } from './support/canvas';
import { FERRYMAN } from './support/ferryman';
import { recoveryFiles } from './support/recovery';
import { openPlayerWindow, tableOf } from './support/table';
import { expect, test } from './support/test';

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

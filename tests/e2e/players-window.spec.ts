import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openPlayerWindow, tableOf } from './support/table';
import { expect, test } from './support/test';

const OUTLINE = `# Low Tide
- plane: Reef
## Porch (level 1)
### Step
> Moss on the step.

> [!cue] When the bell is rung
> A gull answers. %%It is a spy.%%
- vertice: Arch
- barrier: Hall
- barrier: Loft
### Hall
### Loft`;

async function atTheTable(launch) {
  const atlas = await launch({ outline: OUTLINE });
  const table = tableOf(atlas.page);
  await table.seat('Ana');
  await table.press('Datascribe');
  await table.d20('Arch').fill('20');
  await table.apply();
  const player = await openPlayerWindow(atlas);
  await expect(player.getByRole('article')).toHaveAccessibleName('Step');
  return {
    ...atlas,
    ...table,
    player,
    controls: atlas.page.getByRole('group', { name: 'Players’ window' }),
    sent: () =>
      player.evaluate(async () => JSON.stringify(await globalThis.atlas.invoke('play:view'))),
  };
}

test('the GM holds, blanks and shows, and the window has only what it shows', async ({
  launch,
}) => {
  const { page, menu, panel, press, exit, player, controls, sent } = await atTheTable(launch);

  await test.step('the clock', async () => {
    await expect(player.getByRole('timer')).toHaveCount(0);
    await menu('play.clock');
    await expect(player.getByRole('timer')).toHaveText('Day 1, 00:00:10');
  });

  await test.step('a cued passage, without its cue or its comment', async () => {
    expect(await sent()).not.toContain('gull');
    await panel.getByRole('button', { name: 'Show to the players' }).nth(1).click();
    await expect(player.getByRole('region', { name: 'Shown to you' })).toHaveText(
      'A gull answers.',
    );
    expect(await sent()).not.toMatch(/bell|spy/);
    await press('Showing', controls);
    await expect(player.getByRole('article')).toHaveAccessibleName('Step');
  });

  await test.step('held, it learns nothing, even through a blank', async () => {
    await page.keyboard.press('F9');
    await press('Go', exit('Loft'));
    await expect(panel.getByRole('heading', { name: /Loft/ })).toBeVisible();
    await page.keyboard.press('F8');
    await expect(player.getByRole('main')).toHaveText('');
    expect(JSON.parse(await sent())).toEqual({ audience: 'players', pictures: {} });
    await press('Blank, held', controls);
    await expect(player.getByRole('article')).toHaveAccessibleName('Step');
    await expect(player.getByRole('timer')).toHaveText('Day 1, 00:00:10');
    expect(await sent()).not.toContain('Loft');
    await press('Held', controls);
    await expect(player.getByRole('heading')).toHaveText('2. Loft Ana');
  });

  await test.step('it stays dark under the light theme', async () => {
    await menu('view.theme');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
    await expect(player.locator('html')).toHaveCSS('color-scheme', 'dark');
    const brightness = await player
      .locator('canvas')
      .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0]);
    expect(brightness).toBeLessThan(100);
  });
});

test('a new frame fades in, unless motion is reduced', async ({ launch }) => {
  const { press, exit, player } = await atTheTable(launch);
  await player.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fill } = prototype;
    globalThis.alphas = [];
    prototype.fill = function (...path) {
      globalThis.alphas.push(this.globalAlpha);
      fill.apply(this, path);
    };
  });
  const faintest = () => player.evaluate(() => Math.min(...new Set(globalThis.alphas)));

  await player.emulateMedia({ reducedMotion: 'reduce' });
  await press('Go', exit('Hall'));
  await expect(player.getByRole('article')).toHaveAccessibleName('Hall');
  expect(await faintest()).toBe(1);

  await player.emulateMedia({ reducedMotion: 'no-preference' });
  await press('Go', exit('Step'));
  await press('Go', exit('Loft'));
  await expect.poll(faintest).toBeLessThan(1);
});

test('the chosen Plane is there again when the file is opened', async ({ launch }) => {
  const { page, menu, dialogs, folder } = await launch({ outline: OUTLINE });
  const file = join(folder, 'tide.datasphere');
  await page.getByLabel('Plane shown').selectOption({ label: 'Reef' });
  await dialogs.willSave(file);
  await menu('file.save');
  await expect.poll(() => existsSync(file)).toBe(true);

  const again = await launch({ file });
  await expect(again.page.getByLabel('Plane shown').locator('option:checked')).toHaveText('Reef');
});

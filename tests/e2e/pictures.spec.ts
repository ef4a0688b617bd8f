import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, jpeg, png } from '../support/pictures';
import { textOf } from '../support/scratch';
import { pointOf } from './support/canvas';
import { drop } from './support/documents';
import { recoveryFiles } from './support/recovery';
import { openPlayerWindow, tableOf } from './support/table';
import { expect, test } from './support/test';

const OUTLINE = `# Salt
## Vault (level 3)
### Gate (entry)
- environment: dripping brine
- barrier: Hall
![The gate](art/gate.jpg "for players")
![Its trap](art/trap.png)
### Hall`;

test('pictures come with an outline and by a drop, outlive a crash, and reach only whom they are for', async ({
  launch,
}) => {
  const folder = folderWith({
    'salt.md': OUTLINE,
    'annex.md': '## Annex (level 2)\n### Shed\n![[tools.png]]',
    'art/gate.jpg': await jpeg(1, 900, 600),
    'art/trap.png': await png(2),
    'art/tools.png': await png(3),
    'old-mural.png': await png(4),
    'cut.png': (await png()).subarray(0, 60),
  });
  const first = await launch({ file: join(folder, 'salt.md') });
  const { userData } = first;

  await test.step('a dropped picture goes in the notes, and a bad one is refused', async () => {
    const hall = await pointOf(first.page, 'Hall');
    await drop(first.page, join(folder, 'cut.png'), hall);
    await expect(first.page.getByText(/“cut.png” could not be added.*cut short/)).toBeVisible();
    await drop(first.page, join(folder, 'old-mural.png'), hall);
    await expect.poll(() => recoveryFiles(userData).join()).toContain('![old mural](picture_');
  });

  await test.step('a dropped outline brings its own', async () => {
    await drop(first.page, join(folder, 'annex.md'));
    await first.page
      .getByRole('dialog')
      .getByRole('button', { name: 'Import', exact: true })
      .click();
    await expect.poll(() => recoveryFiles(userData).join()).toContain('![](picture_');
    await first.kill();
  });

  const atlas = await launch({ userData });
  const { page, dialogs, menu } = atlas;
  await page.getByRole('button', { name: 'Recover', exact: true }).click();
  await expect(page).toHaveTitle(/^Salt \*/);
  const file = join(folder, 'salt.datasphere');
  await dialogs.willSave(file);
  await menu('file.save');
  await expect.poll(() => existsSync(file)).toBe(true);
  expect(Object.keys(JSON.parse(textOf(file)).map.pictures)).toHaveLength(4);

  await test.step('the players’ window shows theirs, and keeps it as the game goes on', async () => {
    const table = tableOf(page);
    await table.seat('Ana');
    await table.goTo('Gate');
    const players = await openPlayerWindow(atlas);
    const picture = players.getByRole('img', { name: 'The gate' });
    await expect(picture).toHaveJSProperty('naturalWidth', 900);
    await table.seat('Bo');
    await expect(players.getByText('dripping brine')).toBeVisible();
    await expect(picture).toHaveJSProperty('naturalWidth', 900);
    await expect(players.locator('img')).toHaveCount(1);
  });

  await menu('file.save');
  await atlas.electron.evaluate(({ app }) => void setImmediate(() => app.quit()));
  await atlas.exited;
  expect(readdirSync(join(userData, 'recovery'))).toEqual([]);
});

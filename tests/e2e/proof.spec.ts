import { expectNoFaults } from './support/axe';
import { pointBetween } from './support/canvas';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const outline = `# The Lamp
## Tower (level 3)
### Porch
- vertice: Arch (in only)
- barrier: Shed
- barrier: Stair (one-way)
### Shed
- key: Wick (single-use)
### Stair
- barrier: Lantern (locked, key: Wick)
- vertice: Sill (out only)
### Lantern (goal)
`;

test('a GM mends a map until it is proved, walks it, and is warned of its trap in play', async ({
  launch,
}) => {
  const { page, menu } = await launch({ outline });
  const playthrough = page.getByRole('tabpanel', { name: 'Playthrough' });
  const verdict = playthrough.getByRole('group', { name: 'Can they finish?' });
  const { dialog, press, seat, apply, wayOut, goTo } = tableOf(page);

  await test.step('take the fix', async () => {
    await expect(page).toHaveTitle(/The Lamp/);
    await menu('playthrough.show');
    await expect(verdict).toContainText('needs “Wick”, which has too few uses');
    await press('Make 2 copies of “Wick”', verdict);
    await expect(verdict).toContainText('Yes');
  });

  await test.step('step through the walk, and read the trap on the map', async () => {
    await press('Step through', playthrough);
    await press('Next', playthrough);
    await expect(playthrough.locator('[aria-current=step]')).toHaveText(/Shed\s+take Wick/);
    await expectNoFaults(page, 'the proof');
    const { x, y } = await pointBetween(page, 'Porch', 'Stair');
    await page.mouse.move(x, y);
    await expect(page.getByRole('tooltip')).toContainText('to “Stair” without “Wick”');
  });

  await test.step('be warned in play, and go on anyway', async () => {
    await seat('Ana');
    await goTo('Porch');
    await expect(wayOut).toContainText('Can they finish? Yes');
    await goTo('Stair');
    await expect(dialog).toContainText('Go on without “Wick”, and “Lantern” is out of reach');
    await apply();
    await expect(wayOut).toContainText('Can they finish? Only by a bypass');
  });
});

import { resolve } from 'node:path';
import { clickOn, isDrawn } from './support/canvas';
import { editorOf } from './support/editor';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const sample = (name: string) => ({ file: resolve(`assets/samples/${name}.datasphere`) });

function rulesetOf(page) {
  const panel = page.getByRole('tabpanel', { name: 'Ruleset' });
  return {
    show: () => page.getByRole('tab', { name: 'Ruleset' }).click(),
    async unfold(name: string) {
      await panel.getByRole('button', { name, exact: true }).click();
      return panel.getByRole('group', { name, exact: true });
    },
  };
}

test('a Storyteller prices an incursion, plays cards and switches Shadowlands off', async ({
  launch,
}) => {
  const { page, menu } = await launch(sample('the-salt-bell'));
  const { inspector, button, status } = editorOf(page);
  const { show, unfold } = rulesetOf(page);

  await test.step('a visit goes stale', async () => {
    await clickOn(page, 'Tide Chapel');
    await expect(inspector).toContainText('1 vajra: its counterpart is fresh until 2031-03-31');
    await show();
    const setUp = await unfold('Set-up');
    await setUp.getByLabel('Date of the incursion').fill('2031-04-01');
    await expect(await unfold('Entry prices')).toContainText(/Barred\s*“Tide Chapel”/);
    await status.getByRole('button', { name: '1 warning' }).click();
    await expect(page.getByRole('tabpanel', { name: 'Problems' })).toContainText(
      'Nobody holds the Realm key of “Brine”',
    );
  });

  await test.step('a card goes from a hand to the table, and back by undo', async () => {
    const deck = await unfold('Deck of Void');
    const cardsOf = (name) => deck.getByRole('group', { name }).getByRole('button');
    await deck.getByRole('button', { name: 'Shuffle and deal' }).click();
    const value = await cardsOf('The Ferrywoman').first().locator('strong').innerText();
    await cardsOf('The Ferrywoman').first().click();
    await expect(cardsOf('The Ferrywoman')).toHaveCount(4);
    await expect(deck).toContainText(new RegExp(`Cards add\\s*\\+${value}`));
    await menu('edit.undo');
    await expect(cardsOf('The Ferrywoman')).toHaveCount(5);
  });

  await test.step('switched off it is gone, and switched on it has lost nothing', async () => {
    await page.getByRole('tab', { name: 'Inspector' }).click();
    await page.getByRole('application').press('Escape');
    await button('Optional rulesets').click();
    await inspector.getByRole('switch', { name: 'Shadowlands' }).click();
    await expect(page.getByRole('tab', { name: 'Ruleset' })).toBeHidden();
    await expect(status).toContainText('No problems');
    await inspector.getByRole('switch', { name: 'Shadowlands' }).click();
    await expect(status).toContainText('1 warning');
  });
});

test('in Play the cards and the Aura are on the character’s row, and in the log', async ({
  launch,
}) => {
  const { page, menu } = await launch({
    outline: '# T\n- ruleset: shadowlands\n## N (level 1)\n### A\n- vertice: V\n',
  });
  const { panel, dialog, seat, press, apply, d20 } = tableOf(page);
  const { show, unfold } = rulesetOf(page);
  const row = panel.getByRole('group', { name: 'Ana’s ruleset' });
  const cards = row.getByRole('button', { name: /^Play / });
  await seat('Ana');
  await press('Datascribe');
  await d20('Operate V').fill('20');
  await apply();

  await show();
  await press('Shuffle and deal', await unfold('Deck of Void'));
  await page.getByRole('tab', { name: 'Table' }).click();
  await cards.first().click();
  await expect(cards).toHaveCount(4);
  await press('Aura Stable', row);
  await page.getByRole('menuitem', { name: 'Aura damage' }).click();
  await expect(dialog).toContainText('Stable → Weakened');
  await apply();
  await expect(row).toContainText('Aura Weakened');

  for (let step = 0; step < 3; step++) await menu('edit.undo');
  await expect(cards).toHaveCount(0);
  await expect(row).toContainText('Aura Stable');
  await expect(panel.getByRole('article', { name: 'Current frame' })).toContainText('A');
  await expect(page.getByText('That changed the map as designed.')).toHaveCount(0);
});

test('a GM builds a sprite on the Other Plane and finds the quietest route', async ({ launch }) => {
  const { page } = await launch(sample('the-quiet-ledger'));
  const { show, unfold } = rulesetOf(page);
  await show();
  const setUp = await unfold('Set-up');

  await test.step('an impossible build and a bad number are explained, and lose nothing', async () => {
    await setUp.getByRole('button', { name: 'Add sprite' }).click();
    await setUp.getByLabel('Name', { exact: true }).fill('Moth');
    const further = setUp.getByRole('textbox', { name: 'Further DC' });
    await further.fill('2');
    await expect(further).toHaveAccessibleDescription('Further DC needs the first DC.');
    await setUp.getByLabel('First DC').check();
    await expect(setUp).toContainText('Moth: 8 points');
    await further.fill('many');
    await expect(further).toHaveAccessibleDescription(/whole number from 0 to 99/);
    await expect(setUp).toContainText('Moth: 8 points');
  });

  await test.step('a slower pace is quieter', async () => {
    const crossing = await unfold('Crossing unseen');
    await expect(crossing).toContainText('37.5% unseen: Public Switch → Crane Telemetry');
    await crossing.getByLabel('Movement').selectOption({ label: 'Very slow (Stealth +2)' });
    await expect(crossing).toContainText('62.5% unseen: Public Switch → Crane Telemetry');
  });
});

test('a GM adds a Plane and sees the same map under other names', async ({ launch }) => {
  const { page, menu } = await launch({ outline: '## Yard (level 2)\n### Gate (entry)\n' });
  const { field, button } = editorOf(page);
  await button('Planes').click();
  await button('Add Plane').click();
  await field('Name of Plane 1').fill('The Reef');
  await page.getByLabel('Plane shown').selectOption({ label: 'The Reef' });

  await clickOn(page, 'Gate');
  await field('Name in The Reef').fill('Coral Arch');
  await expect.poll(() => isDrawn(page, 'Coral Arch')).toBe(true);
  await expect(field('Name')).toHaveValue('Gate');

  await page.getByLabel('Plane shown').selectOption({ label: 'Stock view' });
  await expect.poll(() => isDrawn(page, 'Gate')).toBe(true);
  await page.getByLabel('Plane shown').selectOption({ label: 'The Reef' });
  await menu('edit.undo');
  await expect.poll(() => isDrawn(page, 'Gate')).toBe(true);
});

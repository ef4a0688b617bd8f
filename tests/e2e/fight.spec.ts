import { textOf } from '../support/scratch';
import { expectNoFaults } from './support/axe';
import { clickOn } from './support/canvas';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const STORY = `# Lab
## Background (chapter)
CHAPTER-TEXT The foreman keeps the [[Tally]].`;

const outline = textOf('tests/fixtures/cases/every-text.md')
  .replace('# Lab', STORY)
  .replace('- rumour:', '- intrusion: INTRUSION-TEXT\n- rumour:');

test('a click reads, and moving is a second act', async ({ launch }) => {
  const { page, menu } = await launch({ outline });
  const { panel, dialog, press, seat, goTo, group, clock } = tableOf(page);
  await seat('Ana');

  await clickOn(page, 'Traitors Den');
  await expect(panel).toContainText('SECRET plans');
  await expect(panel).toContainText('They have not found it.');
  await expect(group('In the real')).toBeVisible();

  await goTo('Gate');
  const written = 'NODE-READALOUD NODE-NOTES RUMOUR INTRUSION COMBAT CREATURE-NOTES ITEM-NOTES';
  for (const text of `${written} INPUT APPEAR BARRIER-NOTES`.split(' '))
    await expect(panel).toContainText(text);

  await clickOn(page, 'Chute');
  await expect(group('In Gate')).toBeVisible();
  await expect(clock).toContainText('00:00:00');
  await press('Back to Gate');
  await expect(panel.getByRole('article')).toHaveAccessibleName('Current frame');

  await menu('play.story');
  await expect(dialog).toContainText('CHAPTER-TEXT');
  await expectNoFaults(page, 'the story and cast');
  await press('Tally', dialog);
  await expect(dialog).toHaveCount(0);
  await expect(panel.getByRole('article')).toHaveAccessibleName('Tally');
});

test('a fight is run to a death, and Undo takes the death back', async ({ launch }) => {
  const { page, menu } = await launch({ outline });
  const { panel, dialog, press, seat, goTo, group, d20, apply, clock } = tableOf(page);
  const gauge = (name) => panel.getByRole('button', { name, exact: true }).first();
  await seat('Ana', 'Bo');
  await goTo('Gate');
  await press('Take', group('Lamp'));
  await apply();
  await press('Intrude');
  await apply();
  await expect(gauge('Bo: 1 XP')).toBeVisible();

  await press('Fight');
  await d20('Ana: initiative').fill('9');
  await d20('Bo: initiative').fill('8');
  await apply();
  await expect(group('In Gate')).toContainText(/Round 1.*Ana.*Guard.*Bo/s);
  await expectNoFaults(page, 'a fight');

  await press('Bo attacks');
  await dialog.getByRole('group', { name: 'attack on Guard' }).getByLabel('Effort').fill('1');
  await d20('attack on Guard').fill('17');
  await apply();
  await expect(gauge('Guard: health 4/9')).toBeVisible();
  await expect(gauge('Bo: Soulcore 33/36')).toBeVisible();
  await press('Next round');
  await expect(clock).toContainText('00:00:10');

  await press('Guard attacks');
  await dialog.getByLabel('Damage').fill('40');
  await d20('Ana: Speed defense').fill('2');
  await expect(dialog).toContainText('This kills Ana.');
  await apply();
  await expect(group('A husk in Gate').getByRole('checkbox', { name: 'Ana' })).toBeDisabled();

  await press('Ana carries 1 item');
  await press('Hand over');
  await press('Apply');
  await press('Done');
  await expect(gauge('Bo carries 1 item')).toBeVisible();

  await menu('edit.undo');
  await menu('edit.undo');
  await expect(group('In Gate').getByRole('checkbox', { checked: true })).toHaveCount(2);
});

test('those whom a conduit parted are both ticked again after Undo', async ({ launch }) => {
  const { page, menu } = await launch({
    outline: `## N
### A
- conduit: M / Dawn + M / Dusk (discriminator: the early)
## M
### Dawn
### Dusk`,
  });
  const { dialog, press, seat, goTo, group, exit, apply } = tableOf(page);
  await seat('Ana', 'Bo');
  await goTo('A');
  await press('Go', exit('Dawn or Dusk'));
  await dialog.getByLabel('Ana meets the test').setChecked(true);
  await dialog.getByLabel('Bo meets the test').setChecked(false);
  await apply();
  await expect(group('In Dusk')).toBeVisible();
  await menu('edit.undo');
  await expect(group('In A').getByRole('checkbox', { checked: true })).toHaveCount(2);
});

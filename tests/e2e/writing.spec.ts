import { join } from 'node:path';
import { textOf } from '../support/scratch';
import { expectNoFaults } from './support/axe';
import { focusWindow, xdotool } from './support/desktop';
import { drop } from './support/documents';
import { editorOf, pageOf } from './support/editor';
import { recoveryFiles } from './support/recovery';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const OUTLINE = `# The Toll
## Reef (level 3)
### Gate (entry)
> Wet brass.

> [!cue] At dusk
> A bell rings.
- barrier: Loft
- vertice: Lamp
### Loft
> Feathers drift.

Vhassik sleeps.
- creature: Vhassik (npc)
`;

test('a GM writes on one page, with links, a table and a picture', async ({ launch }) => {
  const { page, dialogs, menu, folder, userData } = await launch({ outline: OUTLINE });
  const { keyboard } = page;
  const { inspector, row, status } = editorOf(page);
  const { sheet, line, complete } = pageOf(page);
  await page.getByRole('radio', { name: 'Write' }).check();

  await test.step('text keys win, and Markdown shows formatted', async () => {
    await line('Wet brass.').click();
    await expect(status).toContainText('Gate selected');
    await keyboard.press('Tab');
    await keyboard.type('The toll is ');
    await keyboard.press('ControlOrMeta+I');
    await keyboard.type('steep');
    await keyboard.press('ControlOrMeta+I');
    await keyboard.type('. Ask in ');
    await complete('[[lo', 'Loft');
    await keyboard.type('.\n- one\ntwo\n\n');
    await expect(line('toll is')).toHaveText('The toll is steep. Ask in Loft.');
    await expect(sheet.getByText('steep')).toHaveCSS('font-style', 'italic');
    await expect.poll(() => recoveryFiles(userData).join()).toContain('*steep*. Ask in [[Loft]].');
  });

  await test.step('a table rolls, and its gaps are pointed out', async () => {
    await complete('/roll', 'Table to roll on');
    await keyboard.type('Bell\nGull');
    await sheet.getByRole('button', { name: 'Roll d6' }).click();
    const rolled = await sheet.locator('[aria-current]').innerText();
    await expect(sheet.getByRole('status')).toHaveText(`Rolled ${/\d/.exec(rolled)[0]}`);
    await line('Gull').click();
    await keyboard.type('s');
    await expect(line('Gull')).toHaveText('| 2 | Gulls |');
    await keyboard.press('Shift+Tab');
    await keyboard.type('2-3');
    await expect(sheet).toContainText('Row 3: it overlaps Row 2 on 3.');
    await keyboard.press('ControlOrMeta+Z');
    await expect(sheet).not.toContainText('overlaps');
  });

  await test.step('a link previews, leads there, and follows a new name', async () => {
    await sheet.getByRole('link', { name: 'Loft' }).hover();
    await expect(page.getByRole('tooltip')).toContainText('Feathers drift.');
    await sheet.getByRole('link', { name: 'Loft' }).click();
    await expect(inspector.getByRole('group', { name: 'Linked from' })).toContainText('Gate');
    await line('Feathers drift.').click();
    await keyboard.press('Shift+Tab');
    await keyboard.type(' [old]');
    await expect(row(/Loft \[old\]/)).toBeVisible();
    await expect(line('toll is').getByRole('link')).toHaveText('Loft [old]');
  });

  await test.step('wrong words are marked, but not the adventure’s names', async () => {
    await keyboard.press('Tab');
    await keyboard.press('Tab');
    await keyboard.type(' Vhassik’s grey color is beleived.');
    const wrong = sheet.locator('[aria-invalid=spelling]');
    await expect(wrong).toHaveText(['beleived'], { timeout: 60_000 });
    await wrong.click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'believed' }).click();
    await expect(line('Vhassik sleeps')).toContainText('is believed.');
  });

  await test.step('a dropped picture is one step of the map’s own undo', async () => {
    await line('Vhassik sleeps').scrollIntoViewIfNeeded();
    const { x, y } = await line('Vhassik sleeps').boundingBox();
    await drop(page, join(process.cwd(), 'assets/icons/256x256.png'), { x: x + 20, y: y + 16 });
    await expect(sheet.locator('img[width]')).toBeVisible({ timeout: 60_000 });
    await keyboard.press('ControlOrMeta+Z');
    await expect(sheet.locator('img[width]')).toBeHidden();
    await keyboard.press('ControlOrMeta+Shift+Z');
    await sheet.getByLabel('Caption').fill('The nest');
    await sheet.getByLabel('For players').check();
    await expectNoFaults(page, 'writing');
  });

  const file = join(folder, 'toll.datasphere');
  await dialogs.willSave(file);
  await menu('file.save');
  await expect(status).toContainText('Saved');
  const [gate, loft] = JSON.parse(textOf(file)).map.frames;
  expect(gate.notes).toContain('- one\n- two\n\n| d6 | Result |');
  expect(loft.notes).toMatch(/!\[The nest\]\(picture_\w+ "for players"\)/);

  await test.step('in Play, the passage is at hand and the table rolls', async () => {
    const { seat, press, apply } = tableOf(page);
    await seat('Ana');
    await press('Datascribe');
    await apply();
    await expect(page.getByLabel('Current frame')).toContainText(/At dusk\s+A bell rings./i, {
      useInnerText: true,
    });
    await page.getByRole('button', { name: 'Roll d6' }).click();
    await expect(page.locator('tr[aria-current]')).toHaveCount(1);
  });
});

test('real keys reach the page before the menu', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Real keys are sent with xdotool.');
  const { page } = await launch({ outline: OUTLINE });
  const { sheet, line } = pageOf(page);
  await focusWindow('The Toll');
  await xdotool('key', 'F4');
  await line('Wet brass.').click();
  await xdotool('key', 'Tab', 'ctrl+b', 'n', 'ctrl+b', 'space', 'ctrl+i', 'f', 'ctrl+i', 'period');
  await expect(sheet.getByText('n', { exact: true })).toHaveCSS('font-weight', '700');
  await expect(line('n f.')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await xdotool('key', 'ctrl+z', 'ctrl+z', 'ctrl+z');
  await expect(line('n f')).toBeHidden();
});

test('slips on the page cost nothing', async ({ launch }) => {
  const outline = `${OUTLINE}## Spire (level 3)\n### Gate\nHigh up.\n`;
  const { page, dialogs, menu, folder } = await launch({ outline });
  const { keyboard } = page;
  const { row, status } = editorOf(page);
  const { sheet, line } = pageOf(page);
  await page.getByRole('radio', { name: 'Write' }).check();
  await sheet.waitFor();

  await test.step('keys go to the GM’s text after a click in the contents, or on nothing', async () => {
    await row(/^frame 2/).click();
    await expect(sheet).toBeFocused();
    await keyboard.type('Fnx');
    await page.getByText(/\d+\s+words/).click();
    await keyboard.press('Backspace');
    await keyboard.press('F4');
    await keyboard.press('F4');
    await expect(sheet).toBeFocused();
    await keyboard.type(' [[Gate]] ');
    await keyboard.press('ControlOrMeta+B');
    await keyboard.type('so ');
    await keyboard.press('ControlOrMeta+B');
    await expect(status).toContainText('3 frames');
  });

  await test.step('a link that is moved to another node leads where it did', async () => {
    await keyboard.press('ControlOrMeta+A');
    await keyboard.press('ControlOrMeta+X');
    await line('High up.').click();
    await keyboard.press('ControlOrMeta+V');
    await keyboard.type('\n\n| d6 | What |\n|---|---|\n| 1-3 | Weed |\n| 4-6 | [[Loft|up]] |');
  });

  await test.step('nothing is deleted across headings', async () => {
    await keyboard.press('ControlOrMeta+A');
    await keyboard.press('ControlOrMeta+A');
    await keyboard.press('Backspace');
    await expect(page.getByRole('alert')).toContainText('Change one text at a time');
  });

  const file = join(folder, 'toll.datasphere');
  await dialogs.willSave(file);
  await menu('file.save');
  await expect(status).toContainText('Saved');
  expect(JSON.parse(textOf(file)).map.frames.at(-1).notes).toBe(
    'High up.Fn [[Reef / Gate]] **so** Vhassik sleeps.\n\n| d6 | What |\n|---|---|\n| 1-3 | Weed |\n| 4-6 | [[Loft\\|up]] |',
  );
});

import type { Page } from '@playwright/test';
import { mapWithEveryField } from '../support/every-field';
import { fileWith } from '../support/scratch';
import { expectNoFaults, faultsIn } from './support/axe';
import { tableOf } from './support/table';
import { expect, test } from './support/test';

const DIALOGS = [
  'generate.map',
  'generate.packs',
  'file.import',
  'file.export',
  'file.backups',
  'catalogue.add',
  'rules.house',
  'find.text',
  'find.replace',
  'find.command',
  'help.shortcuts',
  'help.manual',
  'help.about',
];

/** Whether the focused control, or the part of it that stands for it, has a ring. */
function focusShows(page: Page) {
  return page.evaluate(() => {
    const focused = document.activeElement;
    const ringed = (element) => getComputedStyle(element).outlineStyle !== 'none';
    const shows =
      [focused, focused.parentElement, ...focused.children].some(ringed) ||
      [...focused.querySelectorAll('.active')].some(ringed) ||
      parseFloat(getComputedStyle(focused, '::after').borderTopWidth) > 0;
    return shows || focused.outerHTML.slice(0, 200);
  });
}

function transitions(page: Page) {
  return page.evaluate(
    () =>
      [...document.querySelectorAll('*')].filter(
        (element) => getComputedStyle(element).transitionDuration !== '0s',
      ).length,
  );
}

test('no screen has a serious fault, the focus shows, and motion can be stopped', async ({
  launch,
}) => {
  test.slow();
  const { page, menu, dialogs } = await launch({ size: { width: 1500, height: 950 } });
  await page.getByRole('button', { name: /Open/ }).first().waitFor();
  await expectNoFaults(page, 'the welcome screen');

  const spoilt = await page.addStyleTag({
    content: 'button * { color: var(--border) !important }',
  });
  expect((await faultsIn(page)).join()).toMatch(/light, color-contrast.*dark, color-contrast/s);
  await spoilt.evaluate((style) => style.remove());

  const project = { format: 'datasphere-atlas', version: 1, map: mapWithEveryField() };
  await dialogs.willOpen(fileWith('everything.datasphere', JSON.stringify(project)));
  await menu('file.open');
  const rows = page.getByRole('treeitem');
  await rows.first().waitFor();
  await expectNoFaults(page, 'the editor');

  await test.step('with each kind of thing selected', async () => {
    const folded = page.locator('aside .section > .row > [aria-expanded=false]:first-child');
    for (let index = 0; index < (await rows.count()); index++) {
      await rows.nth(index).click();
      await page.keyboard.press('ArrowRight');
      await rows.nth(index).click();
      await folded.evaluateAll((all) => all.forEach((title) => title.click()));
      await expectNoFaults(page, `row ${index + 1} of the outline`, 'aside');
    }
    expect(await rows.count()).toBeGreaterThan(9);
    await rows.first().click({ modifiers: ['Shift'] });
    await expectNoFaults(page, 'many things selected');
  });

  await test.step('in each panel', async () => {
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const name = await tab.evaluate((own) => own.querySelector('span').textContent);
      await expectNoFaults(page, name, `[role=tabpanel][aria-label="${name}"]`);
    }
    await page.getByRole('tab', { name: 'Inspector' }).click();
  });

  await test.step('the focus shows at every stop of the Tab key', async () => {
    await page.getByRole('treeitem', { name: /^(node|real place)/ }).click();
    const toolbar = page.getByRole('banner').getByRole('button').first();
    await toolbar.focus();
    const last = page.locator('aside button:enabled:visible').last();
    while (!(await last.evaluate((own) => own === document.activeElement))) {
      await page.keyboard.press('Tab');
      expect(await focusShows(page)).toBe(true);
    }
  });

  await test.step('reduced motion stops every transition', async () => {
    expect(await transitions(page)).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await transitions(page)).toBe(0);
  });

  await test.step('in each dialog', async () => {
    await menu('file.save');
    for (const id of DIALOGS) {
      await menu(id);
      await page.getByRole('dialog').waitFor();
      await expectNoFaults(page, id, 'dialog[open]');
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  });

  await test.step('at the table', async () => {
    const { seat, press } = tableOf(page);
    await seat('Ana');
    await press('Datascribe');
    await expectNoFaults(page, 'Play');
  });
});

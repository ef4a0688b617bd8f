import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Checks the page, or a part of it. Only contrast differs between the themes. */
export async function faultsIn(page: Page, part = 'html') {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const faults = [];
  for (const theme of ['light', 'dark']) {
    await page.locator('html').evaluate((root, name) => (root.dataset.theme = name), theme);
    const options = theme === 'dark' ? { runOnly: ['color-contrast'] } : {};
    const violations = await page.evaluate(
      async ([part, options]) => (await globalThis.axe.run(part, options)).violations,
      [part, { ...options, resultTypes: ['violations'] }],
    );
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    for (const { id, nodes } of serious) {
      faults.push(...nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 200)}`));
    }
  }
  return faults;
}

export async function expectNoFaults(page: Page, screen: string, part?: string) {
  expect.soft(await faultsIn(page, part), screen).toEqual([]);
}

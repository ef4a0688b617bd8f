import { test as base, expect } from '@playwright/test';
import { findRuntime, NO_RUNTIME } from '../../../scripts/lib/electron-runtime';
import { launchAtlas, type Atlas, type LaunchOptions } from './atlas';

export { expect };

/** `launch` starts the app. Afterwards it is ended, and any error in a page fails the test. */
export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<Atlas> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads fixture names from this pattern
  launch: async ({}, use, info) => {
    info.skip(!findRuntime(), NO_RUNTIME);
    const launched: Atlas[] = [];
    await use(async (options) => {
      const atlas = await launchAtlas(options);
      launched.push(atlas);
      return atlas;
    });

    if (info.status !== info.expectedStatus) {
      const path = info.outputPath('failure.png');
      await launched
        .at(-1)
        ?.page.screenshot({ path, timeout: 5000 })
        .catch(() => undefined);
    }
    await Promise.all(launched.map((atlas) => atlas.close()));
    expect(launched.flatMap((atlas) => atlas.errors)).toEqual([]);
  },
});

import type { Page } from '@playwright/test';
import { editorOf } from '../../e2e/support/editor';
import { percentile } from './figures';

const SENTENCE = 'The water remembers every name that was ever spoken over it.';

/** Puts the caret in a frame's GM notes. */
export async function goToNotes(page: Page, frame: string): Promise<void> {
  const { pick, status } = editorOf(page);
  await status.waitFor();
  await page.keyboard.press('ControlOrMeta+F');
  await pick(frame);
  await page.getByRole('textbox', { name: 'GM notes' }).focus();
}

/**
 * Lets the window settle, and types a sentence. `median` and `slow` run from a key's press to the end of the
 * frame that shows it. `busy` is all that the page's thread did meanwhile and afterwards, per key.
 */
export async function timeTyping(page: Page) {
  await page.waitForTimeout(3000);
  await page.evaluate(() => {
    const times = (window.times = { keys: [], stalls: [0] });
    addEventListener('keydown', ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => times.keys.push(performance.now() - timeStamp))),
    );
    new PerformanceObserver((list) =>
      times.stalls.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }
  const before = await busyMs();
  await page.keyboard.type(SENTENCE, { delay: 100 });
  await page.waitForTimeout(3000);
  const busy = ((await busyMs()) - before) / SENTENCE.length;
  const { keys, stalls } = await page.evaluate(() => window.times);
  return {
    median: percentile(keys, 0.5),
    slow: percentile(keys, 0.95),
    stall: Math.max(...stalls),
    busy,
  };
}

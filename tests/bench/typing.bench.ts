import { launchAtlas } from '../e2e/support/atlas';
import { editorOf } from '../e2e/support/editor';
import { percentile, type Figure } from './support/figures';
import { fileOf, largeMap } from './support/large-map';

const SENTENCE = 'The water remembers every name that was ever spoken over it.';

/** From each key's press to the end of the frame that shows it, and the longest stall afterwards. */
async function typeInNotes(frames: number) {
  const { page, close } = await launchAtlas({ file: fileOf(largeMap(frames)) });
  try {
    const { field, pick, status } = editorOf(page);
    await status.waitFor();
    await page.keyboard.press('ControlOrMeta+F');
    await pick('Frame 3.3');
    await field('GM notes').focus();
    await page.waitForTimeout(3000);
    await page.evaluate(() => {
      const times = (window.times = { keys: [], stalls: [0] });
      addEventListener('keydown', ({ timeStamp }) =>
        requestAnimationFrame(() =>
          setTimeout(() => times.keys.push(performance.now() - timeStamp)),
        ),
      );
      new PerformanceObserver((list) =>
        times.stalls.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
    });
    await page.keyboard.type(SENTENCE, { delay: 100 });
    await page.waitForTimeout(3000);
    const { keys, stalls } = await page.evaluate(() => window.times);
    return {
      median: percentile(keys, 0.5),
      slow: percentile(keys, 0.95),
      stall: Math.max(...stalls),
    };
  } finally {
    await close();
  }
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const medians = {};
  for (const frames of [500, 5000, 20_000]) {
    const { median, slow, stall } = await typeInNotes(frames);
    medians[frames] = median;
    figures.push(
      { name: `keystroke_${frames}_frames_ms`, value: median },
      { name: `keystroke_p95_${frames}_frames_ms`, value: slow },
      { name: `longest_stall_typing_${frames}_frames_ms`, value: stall },
    );
  }
  return [...figures, { name: 'typingGrowth', value: medians[5000] / medians[500], atMost: 1.5 }];
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectOf } from '../../shared/file/project';
import { serialiseProject } from '../../shared/file/serialise-project';
import { launchAtlas, scratchFolder } from '../e2e/support/atlas';
import { editorOf } from '../e2e/support/editor';
import { buildMap } from '../support/maps';
import { percentile, type Figure } from './support/figures';

const SENTENCE = 'The water remembers every name that was ever spoken over it.';

function mapOf(frames: number) {
  return buildMap((add) => {
    for (let n = 0; n < frames / 10; n++) {
      const position = { x: (n % 40) * 1700, y: Math.floor(n / 40) * 600 };
      const node = add('nodes', { name: `Node ${n}`, level: 3, position }).id;
      const ids = Array.from(
        { length: 10 },
        (_, f) =>
          add('frames', {
            name: `Frame ${n}.${f}`,
            node,
            position: { x: (f % 5) * 264, y: Math.floor(f / 5) * 160 },
          }).id,
      );
      ids.slice(1).forEach((to, f) => add('barriers', { from: ids[f], to }));
      add('vertices', { frame: ids[0] });
    }
  });
}

/** From each key's press to the end of the frame that shows it, and the longest stall afterwards. */
async function typeInNotes(frames: number) {
  const file = join(scratchFolder(), 'typing.datasphere');
  writeFileSync(file, serialiseProject(projectOf(mapOf(frames))));
  const { page, close } = await launchAtlas({ file });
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

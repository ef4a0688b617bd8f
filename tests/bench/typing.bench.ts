import { launchAtlas } from '../e2e/support/atlas';
import type { Figure } from './support/figures';
import { goToNotes, timeTyping } from './support/keystrokes';
import { fileOf, largeMap } from './support/large-map';

async function typeInNotes(frames: number) {
  const { page, close } = await launchAtlas({ file: fileOf(largeMap(frames)) });
  try {
    await goToNotes(page, 'Frame 3.3');
    return await timeTyping(page);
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

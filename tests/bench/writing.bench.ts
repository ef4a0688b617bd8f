import { seededDice } from '../../shared/dice/dice';
import { launchAtlas } from '../e2e/support/atlas';
import { editorOf, pageOf } from '../e2e/support/editor';
import { buildMap } from '../support/maps';
import type { Figure } from './support/figures';
import { timeTyping } from './support/keystrokes';
import { fileOf } from './support/large-map';

const WORDS = 'salt bell lantern under the a of water glass turns slowly brass and listens'.split(
  ' ',
);
const MIDDLE = 'Midway';

/** Fifty words, with emphasis and a link. */
function paragraph(dice, link: string) {
  const words = (count) => Array.from({ length: count }, () => dice.pick(WORDS)).join(' ');
  return `${words(20)} **${words(2)}** ${words(12)} [[${link}]] ${words(14)}.`;
}

/** Nodes of five frames, each of 200 words. */
function inFrames(words: number) {
  const dice = seededDice('frames');
  return buildMap((add) => {
    const nodes = words / 1000;
    for (let n = 0; n < nodes; n++) {
      const position = { x: (n % 10) * 1600, y: Math.floor(n / 10) * 640 };
      const node = add('nodes', { name: `Node ${n}`, level: 3, position }).id;
      const ids = [0, 1, 2, 3, 4].map((f) => {
        const [readAloud, ...notes] = [0, 1, 2, 3].map(() =>
          paragraph(dice, `Frame ${n}.${dice.die(5) - 1}`),
        );
        if (n === Math.floor(nodes / 2) && f === 2) notes[1] += ` ${MIDDLE}`;
        const fields = { readAloud, notes: notes.join('\n\n'), entry: f === 0 };
        return add('frames', {
          name: `Frame ${n}.${f}`,
          node,
          position: { x: f * 264, y: 0 },
          ...fields,
        }).id;
      });
      ids.slice(1).forEach((to, f) => add('barriers', { from: ids[f], to }));
    }
  });
}

function inOneChapter(words: number) {
  const dice = seededDice('chapter');
  const paragraphs = Array.from({ length: words / 50 }, () => paragraph(dice, 'The Story'));
  paragraphs[paragraphs.length / 2] += ` ${MIDDLE}`;
  return buildMap((add) => {
    add('chapters', { name: 'The Story', text: paragraphs.join('\n\n') });
    add('nodes', { name: 'Node', level: 3 });
  });
}

async function typeInTheMiddle(map) {
  const { page, close } = await launchAtlas({ file: fileOf(map) });
  try {
    await page.getByRole('radio', { name: 'Write' }).check();
    await pageOf(page).sheet.waitFor();
    await page.keyboard.press('ControlOrMeta+F');
    await editorOf(page).pick(MIDDLE);
    await page.waitForFunction((word) => String(getSelection()) === word, MIDDLE);
    await page.keyboard.type('So ');
    const times = await timeTyping(page);
    await pageOf(page).line('So The water remembers').waitFor();
    return times;
  } finally {
    await close();
  }
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [shape, make] of Object.entries({ frames: inFrames, chapter: inOneChapter })) {
    const short = await typeInTheMiddle(make(1000));
    const long = await typeInTheMiddle(make(100_000));
    figures.push(
      { name: `key_1000_words_in_${shape}_ms`, value: short.median },
      { name: `key_100000_words_in_${shape}_ms`, value: long.median },
      { name: `work_per_key_1000_words_in_${shape}_ms`, value: short.busy },
      { name: `work_per_key_100000_words_in_${shape}_ms`, value: long.busy },
      { name: `longest_stall_100000_words_in_${shape}_ms`, value: long.stall },
      { name: `keyGrowth_${shape}`, value: long.median / short.median, atMost: 1.5 },
      { name: `workGrowth_${shape}`, value: long.busy / short.busy, atMost: 1.5 },
    );
  }
  return figures;
}

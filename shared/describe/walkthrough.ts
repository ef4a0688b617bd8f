import { playthroughSteps, type Opening } from '../analysis/playthrough';
import { finish } from '../analysis/steps';
import type { ElementId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { abridged, joined } from '../text/wording';
import type { Phrase } from './fact';
import { mentionOf } from './stating';

const MOST_KEYS_NAMED = 4;

/** The adventure in a few lines: the order in which its locks open. */
export function walkthroughOf(map: AtlasMap): Phrase[] {
  const { openings, goals } = finish(playthroughSteps(map));
  const named = (ids: readonly ElementId[]): string =>
    joined(
      abridged(
        ids.map((id) => nameOf(map, id)),
        MOST_KEYS_NAMED,
      ),
    );
  function deedOf({ gate, bypassed, keysUsed }: Opening): string {
    if (!gate) return 'Start at ';
    if (bypassed) return 'Bypass the lock into ';
    return keysUsed.length > 0
      ? `Use ${named(keysUsed)} to reach `
      : `Pay ${gate.soulCost} Soulcore to reach `;
  }
  const steps = openings.flatMap((opening): Phrase[] => {
    const { frames, keysFound } = opening;
    const [first] = frames;
    if (!first) return [];
    const reached = goals.filter(({ frame }) => frames.includes(frame));
    return [
      [
        deedOf(opening),
        mentionOf(map, first),
        keysFound.length > 0 ? `. Find ${named(keysFound)}` : '',
        ...reached.flatMap(({ frame }) =>
          frame === first ? '. This is the goal' : ['. Go on to the goal, ', mentionOf(map, frame)],
        ),
        '.',
      ],
    ];
  });
  return steps.length > 1 || goals.length > 0 ? steps : [];
}

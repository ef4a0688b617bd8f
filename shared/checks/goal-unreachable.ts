import { isReal } from '../model/real-world';
import { quotedList } from '../rules/wording';
import { counted } from '../text/wording';
import type { Check } from './check';
import { wingsOf } from './cut-off';
import { stopsBeyondReach } from './stops';

export const goalUnreachable: Check = {
  id: 'goal-unreachable',
  severity: 'warning',
  title: 'Goal unreachable',

  *find(map, analysis) {
    for (const { frames, goals, why, fix } of wingsOf(map, analysis, true)) {
      const others = frames.length - goals.length;
      const rest =
        others > 0
          ? `, or the ${counted(others, frames.some((id) => isReal(map, id)) ? 'other place' : 'other frame')} cut off there`
          : '';
      yield {
        message: `Nobody can reach the ${goals.length > 1 ? 'goals' : 'goal'} ${quotedList(map, goals)}${rest}.${why}`,
        subjects: [...new Set([...goals, ...frames])],
        fix,
      };
    }
    yield* stopsBeyondReach(map, analysis, 'goal');
  },
};

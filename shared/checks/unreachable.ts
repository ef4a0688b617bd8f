import { quotedList } from '../rules/wording';
import type { Check } from './check';
import { wingsOf } from './cut-off';

export const unreachable: Check = {
  id: 'unreachable',
  severity: 'warning',
  title: 'Unreachable',

  *find(map, analysis) {
    for (const { frames, why, fix, followsFrom } of wingsOf(map, analysis, false)) {
      const message = `Nobody can reach ${quotedList(map, frames, 'or')}.${why}`;
      yield { message, subjects: frames, fix, followsFrom };
    }
  },
};

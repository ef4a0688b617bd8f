import { writeTrap } from '../analysis/proof/wording';
import { groupBy } from '../base/group-by';
import { idsOf } from '../model/ids';
import type { Check } from './check';
import { moveThing } from './fixes';

export const keyLeftBehind: Check = {
  id: 'key-left-behind',
  severity: 'note',
  title: 'A key can be left behind',

  *find(map, { proof }) {
    const byKey = groupBy(proof.traps.found, ({ lacking }) => idsOf('keys', lacking).slice(0, 1));
    for (const [key, traps] of byKey) {
      const [trap] = traps;
      if (!trap) continue;
      const frame = trap.move.from.frame?.id;
      const isInTheWay = map.keys[key]?.frame === frame || map.keys[key]?.brought;
      yield {
        message: writeTrap(map, trap),
        subjects: [key, ...new Set(traps.map(({ move }) => move.via))],
        fix: frame && traps.length === 1 && !isInTheWay ? moveThing(map, key, frame) : undefined,
      };
    }
  },
};

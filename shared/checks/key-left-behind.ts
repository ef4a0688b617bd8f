import { behind } from '../analysis/graph';
import type { Trap } from '../analysis/proof/explain-trap';
import { writeTrap } from '../analysis/proof/wording';
import { spread } from '../analysis/walks';
import { groupBy } from '../base/group-by';
import { idsOf, type KeyId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isSpentByUse } from '../rules/key-places';
import type { Check } from './check';
import { moveThing } from './fixes';

/** Moving a key into their way is no help if they lack more, or can take it and spend it first. */
function isSprungOnlyByMissing(
  map: AtlasMap,
  id: KeyId,
  { move, lacking, unvisited, spent }: Trap,
): boolean {
  const key = map.keys[id];
  if (!key || key.brought || lacking.length + unvisited.length + spent.length > 1) return false;
  if (!isSpentByUse(key)) return true;
  const before = [...spread([move.from], behind)].flatMap(({ entrances }) => entrances);
  return !before.some(({ gate }) => gate?.keys.includes(id));
}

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
      const helps = traps.length === 1 && isSprungOnlyByMissing(map, key, trap);
      yield {
        message: writeTrap(map, trap),
        subjects: [key, ...new Set(traps.map(({ move }) => move.via))],
        fix:
          frame && helps && map.keys[key]?.frame !== frame ? moveThing(map, key, frame) : undefined,
      };
    }
  },
};

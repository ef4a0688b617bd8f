import { updateElements } from '../edits/update';
import { isIdOf } from '../model/ids';
import { locksByKey, ownersOf } from '../rules/keys';
import { quoted } from '../rules/wording';
import type { Check } from './check';
import { lockName } from './lock-sites';

export const keyLevel: Check = {
  id: 'key-level',
  severity: 'warning',
  title: 'Key of another level',

  *find(map, { unlocking }) {
    const keys = Object.values(map.keys).filter(
      (key) => key.level !== undefined && !key.rumoured && !key.master && key.kind !== 'class',
    );
    if (keys.length === 0) return;
    const locks = locksByKey(map);
    // A barrier's level can differ by direction; its key is for the side that is met first.
    const firstMet = new Map(unlocking.met.toReversed().map(({ gate }) => [gate.owner, gate]));
    for (const { id, level: own } of keys) {
      const sides = locks.get(id) ?? [];
      const [owner, ...others] = ownersOf(sides);
      if (!owner || others.length > 0) continue;
      if (!isIdOf('barriers', owner) && !isIdOf('conduits', owner)) continue;
      const met = firstMet.get(owner);
      const levels = (met?.keys.includes(id) ? [met] : sides).map((lock) => lock.level);
      const [level] = levels;
      if (levels.some((one) => one === own)) continue;
      yield {
        message: `${quoted(map, id)} is level ${own}, but ${lockName(map, owner)} is level ${level}.`,
        subjects: [id, owner],
        fix: updateElements([id], `Make the key level ${level}`, (key) => {
          key.level = level;
        }),
      };
    }
  },
};

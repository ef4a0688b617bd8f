import { updateElements } from '../edits/update';
import { isIdOf, type KeyId } from '../model/ids';
import { allOf } from '../model/lookup';
import { isReal } from '../model/real-world';
import type { Gate } from '../rules/gates';
import { locksByKey, ownersOf } from '../rules/keys';
import { lockName, quoted } from '../rules/wording';
import type { Check } from './check';

export const keyLevel: Check = {
  id: 'key-level',
  severity: 'warning',
  title: 'Key of another level',

  *find(map, { unlocking }) {
    const keys = allOf(map, 'keys').filter(
      (key) => key.level !== undefined && !key.rumoured && !key.master && key.kind !== 'class',
    );
    if (keys.length === 0) return;
    // A barrier's level can differ by direction; its key is for the side that is met first.
    const firstMet = new Map<KeyId, Gate>();
    for (const { gate } of unlocking.met.toReversed()) {
      for (const id of gate.keys) firstMet.set(id, gate);
    }
    for (const { id, level: own } of keys) {
      const met = firstMet.get(id);
      if (met?.level === own) continue;
      const sides = locksByKey(map).get(id) ?? [];
      const [owner, ...others] = ownersOf(sides);
      if (!owner || others.length > 0 || isReal(map, owner)) continue;
      if (!isIdOf('barriers', owner) && !isIdOf('conduits', owner)) continue;
      const levels = (met?.owner === owner ? [met] : sides).map((lock) => lock.level);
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

import { keyRings } from '../analysis/key-rings';
import { lockName, quoted, quotedList } from '../rules/wording';
import type { Check } from './check';
import { moveThing } from './fixes';

export const keyBehindLock: Check = {
  id: 'key-behind-lock',
  severity: 'warning',
  title: 'Key behind its lock',

  *find(map, { unlocking }) {
    for (const { keys, entrance, locks } of keyRings(unlocking)) {
      const [key] = keys;
      const { from, gate, via } = entrance;
      const near = from.frame ?? unlocking.firstWayTo[from.index]?.passage.from.frame;
      const owners = new Set(locks.map((passage) => passage.gate?.owner ?? passage.via));
      yield {
        message:
          owners.size > 1 && keys.length > 1
            ? `${quotedList(map, keys)} lie behind each other’s locks, so none can be fetched without a bypass.`
            : `${quotedList(map, keys)} ${keys.length > 1 ? 'lie' : 'lies'} behind ${lockName(map, gate?.owner ?? via)}, which ${keys.length > 1 ? quoted(map, key) : 'it'} opens.`,
        subjects: [...keys, ...owners],
        fix: near && moveThing(map, key, near.id),
      };
    }
  },
};

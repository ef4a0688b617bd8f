import { updateElements } from '../edits/update';
import { allOf } from '../model/lookup';
import { isSpentByUse } from '../rules/key-places';
import { locksByKey, ownersOf } from '../rules/keys';
import { quoted } from '../rules/wording';
import { counted } from '../text/wording';
import type { Check } from './check';

export const singleUseKey: Check = {
  id: 'single-use-key',
  severity: 'note',
  title: 'Too few copies of a key',

  *find(map) {
    const spent = allOf(map, 'keys').filter((key) => !key.rumoured && isSpentByUse(key));
    if (spent.length === 0) return;
    const locks = locksByKey(map);
    for (const { id, copies } of spent) {
      const owners = ownersOf(locks.get(id) ?? []);
      if (owners.length <= copies) continue;
      yield {
        message: `${quoted(map, id)} is gone after one use, and has ${counted(copies, 'copy', 'copies')} for ${owners.length} locks.`,
        subjects: [id, ...owners],
        fix: updateElements([id], `Make it ${owners.length} copies`, (key) => {
          key.copies = owners.length;
        }),
      };
    }
  },
};

import type { KeyId } from '../model/ids';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { lockNumbers, opensWith, type Gate } from '../rules/gates';
import { isToBeHad } from '../rules/key-places';
import { lockName, quotedList, writeBypass } from '../rules/wording';
import { capitalised } from '../text/wording';
import type { Check } from './check';
import { markAsBrought } from './fixes';
import { lockSites } from './lock-sites';

/** A task, a guest list, a timer and a door in the real world are each meant to do without a key. */
function wantsKey({ keys, parts, real }: Gate): boolean {
  return (
    keys.length > 0 ||
    !parts.some(
      ({ opening }) =>
        real || opening.task || opening.admits || ('timer' in opening && opening.timer),
    )
  );
}

function absentKeys(map: AtlasMap, { keys }: Gate): KeyId[] {
  return keys.filter((id) => !map.keys[id] || !isToBeHad(map, map.keys[id]));
}

function whatIsLacking(map: AtlasMap, gate: Gate): string {
  const absent = absentKeys(map, gate);
  if (absent.length > 0) {
    return `needs ${quotedList(map, absent)}, which ${absent.length > 1 ? 'are' : 'is'} not on the map`;
  }
  return gate.keys.length > 0 ? 'has only a damaged key' : 'has no key';
}

export const noKey: Check = {
  id: 'no-key',
  severity: 'note',
  title: 'No key on the map',

  *find(map, analysis) {
    const placed = allOf(map, 'keys').filter((key) => isToBeHad(map, key));
    const onMap = new Set(placed.map((key) => key.id));
    for (const { gate } of lockSites(analysis, (one) => !opensWith(one, onMap) && wantsKey(one))) {
      yield {
        message: `${capitalised(lockName(map, gate.owner))} ${whatIsLacking(map, gate)}: ${writeBypass(lockNumbers(map, gate))}.`,
        subjects: [gate.owner],
        fix: markAsBrought(map, absentKeys(map, gate)),
      };
    }
  },
};

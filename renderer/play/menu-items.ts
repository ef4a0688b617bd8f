import { nameOf } from '../../shared/model/map';
import { exploreEnd } from '../../shared/play/actions/conduit-trips';
import {
  adjustSoulcore,
  cureGlitch,
  retire,
  rollGlitch,
  writeSheet,
} from '../../shared/play/actions/party';
import { giveUpKey, markSeen } from '../../shared/play/actions/things';
import { rest, RESTS } from '../../shared/play/actions/recovery';
import { wait } from '../../shared/play/actions/time';
import { goThrough } from '../../shared/play/actions/travel';
import { decypher } from '../../shared/play/actions/vertices';
import { thresholdsOf, type Exit } from '../../shared/play/exits';
import { keysHeldBy, pointsWord, type Character } from '../../shared/play/state';
import type { Action } from '../../shared/play/turn';
import { isIdOf } from '../../shared/model/ids';
import { span } from '../../shared/rules/durations';
import type { MenuItem } from '../ui/types';
import { act } from './acting';
import { table } from './table.svelte';

function item(label: string, action: Action, group?: string): MenuItem {
  return { label, group, run: () => act(action) };
}

export function timeItems(): MenuItem[] {
  return [
    item('A round passes', wait(span(1, 'action').seconds), 'wait'),
    item('Let time pass…', wait(), 'wait'),
    ...RESTS.map(({ seconds, text }) => item(`Rest ${text}`, rest(seconds), 'rest')),
  ];
}

export function characterItems(who: Character): MenuItem[] {
  const { state } = table;
  return [
    item('Damage, spend or heal…', adjustSoulcore(who, pointsWord(state.map, who)), 'state'),
    item('Roll a glitch…', rollGlitch(who), 'state'),
    ...who.glitches.map(({ name }, index) =>
      item(`Cure: ${name}`, cureGlitch(who, index), 'state'),
    ),
    ...keysHeldBy(state, [who]).map((key) =>
      item(`Hand over ${nameOf(state.map, key)}`, giveUpKey(key), 'keys'),
    ),
    item('Edit…', writeSheet(who), 'sheet'),
    item('Remove from the party', retire(who), 'sheet'),
  ];
}

export function exitItems(exit: Exit): MenuItem[] {
  const { via, hidden, destinations } = exit;
  const found = table.state.discovered.has(via);
  const isLocked = destinations.length > 0 && thresholdsOf(exit)[0]?.lock;
  const beyond = destinations.flatMap(({ place, end }): MenuItem[] => {
    if (place) {
      const name = nameOf(table.state.map, place);
      return table.state.discovered.has(place)
        ? []
        : [item(`They see into ${name}`, markSeen([place]))];
    }
    const isRandom =
      isIdOf('conduits', via) && table.state.map.conduits[via]?.ends[end ?? 0]?.beyond === 'random';
    return isIdOf('conduits', via) && !isRandom
      ? [item('Generate the node beyond', exploreEnd(via, end ?? 0))]
      : [];
  });
  return [
    ...(hidden && found ? [item('Hide it again', markSeen([via], false))] : []),
    ...beyond,
    ...(isLocked ? [item('Let them past the lock', goThrough(exit, true))] : []),
    ...(isIdOf('vertices', via) ? [item('Decypher…', decypher)] : []),
  ];
}

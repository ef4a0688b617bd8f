import type { Occupant } from '../../shared/model/contents';
import { isIdOf, type PlaceId } from '../../shared/model/ids';
import { nameOf } from '../../shared/model/map';
import { giveItem } from '../../shared/play/actions/carrying';
import { exploreEnd } from '../../shared/play/actions/conduit-trips';
import { bringInCreature, moveCreature } from '../../shared/play/actions/creatures';
import {
  adjustSoulcore,
  bringBack,
  cureGlitch,
  retire,
  rollGlitch,
  stepOnTrack,
  writeSheet,
} from '../../shared/play/actions/party';
import { rest, RESTS } from '../../shared/play/actions/recovery';
import { tryTask } from '../../shared/play/actions/rolling';
import { giveUpKey, markSeen } from '../../shared/play/actions/things';
import { endEffect, wait } from '../../shared/play/actions/time';
import { goThrough } from '../../shared/play/actions/travel';
import { decypher } from '../../shared/play/actions/vertices';
import type { Combatant } from '../../shared/play/casualties';
import { isAble } from '../../shared/play/characters';
import { thresholdsOf, type Exit } from '../../shared/play/exits';
import { changeFoes, endFight, takeTurn } from '../../shared/play/fight/rounds';
import { isAlive, keysHeldBy, marksOn, pointsWord, type Character } from '../../shared/play/state';
import type { Action } from '../../shared/play/turn';
import { span } from '../../shared/rules/durations';
import type { MenuItem } from '../ui/types';
import { act } from './acting';
import { table } from './table.svelte';

function item(label: string, action: Action, group?: string): MenuItem {
  return { label, group, run: () => act(action) };
}

function only(condition: unknown, ...items: MenuItem[]): MenuItem[] {
  return condition ? items : [];
}

export function timeItems(): MenuItem[] {
  return [
    item('A round passes', wait(span(1, 'action').seconds), 'wait'),
    item('Let time pass…', wait(), 'wait'),
    ...RESTS.map(({ seconds, text }) => item(`Rest ${text}`, rest(seconds), 'rest')),
  ];
}

function livingItems(who: Character): MenuItem[] {
  const { state } = table;
  const fight = who.place && state.fights.has(who.place) ? who.place : undefined;
  return [
    ...only(isAble(state, who), item('Roll for a task…', tryTask(who), 'act')),
    ...(fight ? [item('Spend the turn otherwise', takeTurn(fight, who), 'act')] : []),
    item('Damage, spend or heal…', adjustSoulcore(who, pointsWord(state.map, who)), 'state'),
    item('A step down the damage track', stepOnTrack(who, 1), 'state'),
    ...only(who.steps > 0, item('A step up', stepOnTrack(who, -1), 'state')),
    ...marksOn(state, who, 'wound').map((wound) =>
      item(`End: ${wound.name}`, endEffect(wound), 'state'),
    ),
    item('Roll a glitch…', rollGlitch(who), 'state'),
    ...who.glitches.map(({ name }, index) =>
      item(`Cure: ${name}`, cureGlitch(who, index), 'state'),
    ),
    item('Give an item…', giveItem(who), 'things'),
  ];
}

export function characterItems(who: Character): MenuItem[] {
  const { state } = table;
  return [
    ...(isAlive(who) ? livingItems(who) : [item('Bring back to life…', bringBack(who), 'state')]),
    ...keysHeldBy(state, [who]).map((key) =>
      item(`Hand over ${nameOf(state.map, key)}`, giveUpKey(key), 'things'),
    ),
    item('Edit…', writeSheet(who), 'sheet'),
    item('Remove from the party', retire(who), 'sheet'),
  ];
}

export function creatureItems({ id }: Pick<Occupant, 'id'>): MenuItem[] {
  return [item('Move it…', moveCreature(id))];
}

export function foeItems(place: PlaceId, foe: Combatant): MenuItem[] {
  return [
    item('Spend the turn otherwise', takeTurn(place, foe)),
    ...creatureItems({ id: foe.occupant }),
  ];
}

export function fightItems(actAsGroup: (action: Action) => void): MenuItem[] {
  return [
    { label: 'Who is in the fight…', run: () => actAsGroup(changeFoes) },
    { label: 'Bring in a creature…', run: () => actAsGroup(bringInCreature) },
    { label: 'End the fight', run: () => actAsGroup(endFight) },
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

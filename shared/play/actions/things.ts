import { fail } from '../../base/result';
import type { ElementId, KeyId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import { findElement } from '../../model/map';
import { isBrought } from '../../rules/key-places';
import { quotedList } from '../../rules/wording';
import { frameAt, theLiving, type Character } from '../state';
import type { Action, Turn } from '../turn';
import { NOBODY } from './steps';

/** Ticks off frames as seen and hidden things as found, or takes that back. */
export function markSeen(ids: readonly ElementId[], seen = true): Action {
  return {
    title: seen ? 'Reveal' : 'Hide again',
    run(turn) {
      const changed = ids.filter(
        (id) => findElement(turn.map, id) && turn.state.discovered.has(id) !== seen,
      );
      if (changed.length === 0) return;
      turn.record({ kind: 'seen', ids: changed, forgotten: !seen });
      turn.say(`${seen ? 'Discovered' : 'Taken off their map'}: ${quotedList(turn.map, changed)}.`);
    },
  };
}

export function takeKey(key: KeyId): Action {
  return {
    title: 'Take the key',
    run(turn) {
      const holder = turn.state.keys.get(key);
      const takers = turn.group.filter(({ id }) => id !== holder);
      const who = turn.choose('Who takes it', takers);
      if (!who) return NOBODY;
      if (holder === undefined) turn.begin({ changes: [{ kind: 'shift', thing: key }] });
      turn.record({ kind: 'key', key, who: who.id });
      turn.say(`${who.name} takes ${turn.name(key)}.`);
      return undefined;
    },
  };
}

/** Hands out the keys that the party brings, unless that has been done. */
export function bringKeys(turn: Turn, who: Pick<Character, 'id' | 'name'>): void {
  for (const { id: key } of allOf(turn.map, 'keys').filter(isBrought)) {
    turn.begin({ changes: [{ kind: 'shift', thing: key }] });
    turn.record({ kind: 'key', key, who: who.id });
    turn.say(`${who.name} has brought ${turn.name(key)}.`);
  }
}

export function giveUpKey(key: KeyId): Action {
  return {
    title: 'Hand over the key',
    run(turn) {
      const { party, keys } = turn.state;
      const holder = party.get(keys.get(key) ?? 0);
      if (!holder) return fail('Nobody in the party has that key.');
      const others = theLiving(turn.state).filter(
        (other) => other !== holder && other.place === holder.place,
      );
      const taker = turn.choose('To', [
        ...others,
        { id: 'ground', name: 'Nobody: it is left here' },
      ]);
      const who = typeof taker?.id === 'number' ? taker.id : undefined;
      turn.record({ kind: 'key', key, who });
      if (!who)
        turn.begin({
          changes: [{ kind: 'shift', thing: key, frame: frameAt(turn.map, holder.place)?.id }],
        });
      turn.say(
        `${holder.name} ${who ? `gives ${turn.name(key)} to ${taker?.name}` : `leaves ${turn.name(key)} behind`}.`,
      );
      return undefined;
    },
  };
}

import { fail } from '../../base/result';
import { clamp } from '../../geometry/points';
import type { Item } from '../../model/contents';
import type { ElementId, KeyId, OccupantId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import { findElement } from '../../model/map';
import { occupantNumbers } from '../../rules/contents';
import { isBrought } from '../../rules/key-places';
import { frameLevel } from '../../rules/levels';
import { qualitiesOf } from '../../rules/places';
import { quotedList } from '../../rules/wording';
import { frameAt, keysHeldBy, type Character, type PlayState } from '../state';
import type { Action, Turn } from '../turn';
import { defends, hurt } from './harm';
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

export function takeItem(item: Item['id']): Action {
  return {
    title: 'Take the item',
    run(turn) {
      const level = turn.map.items[item]?.level;
      turn.record({ kind: 'seen', ids: [item] });
      turn.say(`They take ${turn.name(item)}${level ? `, level ${level}` : ''}.`);
    },
  };
}

export function giveUpKey(key: KeyId): Action {
  return {
    title: 'Hand over the key',
    run(turn) {
      const { party, keys } = turn.state;
      const holder = party.get(keys.get(key) ?? 0);
      if (!holder) return fail('Nobody in the party has that key.');
      const others = [...party.values()].filter(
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

/** Several of a kind share one pool of health, so that each fall takes one off their count. */
export function healthOf(
  { map, wounds }: PlayState,
  id: OccupantId,
): { left: number; full: number; standing: number } {
  const occupant = map.occupants[id];
  const each = occupant ? occupantNumbers(map, occupant).health : 0;
  const count = occupant?.count ?? 0;
  const left = Math.max(0, each * count - (wounds.get(id) ?? 0));
  return { left, full: each * count, standing: each > 0 ? Math.ceil(left / each) : count };
}

export function strike(id: OccupantId): Action {
  return {
    title: 'Damage or heal',
    run(turn) {
      const occupant = turn.map.occupants[id];
      if (!occupant) return fail('That is no longer on the map.');
      const points = turn.number('Points', 1, 0, 1_000_000);
      const heals = turn.flag('Healing', false);
      const { armor } = occupantNumbers(turn.map, occupant);
      const stopped = !heals && armor > 0 && turn.flag(`Less ${armor} Armor`, true) ? armor : 0;
      const damage = clamp(points - stopped, 0, healthOf(turn.state, id).left);
      turn.record({ kind: 'health', occupant: id, by: heals ? points : 0 - damage });
      const { left } = healthOf(turn.state, id);
      turn.say(
        `${turn.name(id)} ${heals ? `heals ${points}` : `takes ${damage} damage`}: ${left > 0 ? `health ${left}` : 'defeated'}.`,
      );
      return undefined;
    },
  };
}

export const endureRound: Action = {
  title: 'Endure a round',
  description: 'An Intellect defense ignores the frame’s qualities for one round.',
  run(turn) {
    const frame = frameAt(turn.map, turn.here);
    if (!frame) return NOBODY;
    for (const who of turn.group) {
      const held = keysHeldBy(turn.state, [who]);
      const harms = qualitiesOf(turn.map, frame).flatMap(({ damage, unlessKey }) =>
        damage && !(unlessKey && held.includes(unlessKey)) ? [damage] : [],
      );
      if (harms.length === 0) continue;
      if (defends(turn, who, 'intellect', frameLevel(turn.map, frame.id), 'the frame'))
        turn.say(`${who.name} ignores it for a round.`);
      else for (const damage of harms) hurt(turn, who, damage);
    }
    return undefined;
  },
};

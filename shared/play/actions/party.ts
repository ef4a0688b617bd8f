import { fail } from '../../base/result';
import { STATS } from '../../model/fields';
import { MAX_POOL, type Pools } from '../../model/log';
import { MAX_TIER } from '../../model/story';
import { capitalised, joined } from '../../text/wording';
import { soulcoreOf, type Character } from '../state';
import type { Action, Turn } from '../turn';
import { catchGlitch, changeSoulcore, hurt } from './harm';
import { bringKeys } from './things';

const USUAL_POOLS: Pools = { might: 12, speed: 12, intellect: 12 };

export function askPools(turn: Turn, usual: Pools, prefix = ''): Pools {
  const ask = (stat: keyof Pools): number =>
    turn.number(prefix + capitalised(stat), usual[stat], 0, MAX_POOL);
  return { might: ask('might'), speed: ask('speed'), intellect: ask('intellect') };
}

export function writePools(pools: Pools): string {
  return joined(STATS.map((stat) => `${capitalised(stat)} ${pools[stat]}`));
}

/** With no character, a new one joins, wherever the others are. */
export function writeSheet(old?: Character): Action {
  return {
    title: old ? `Edit ${old.name}` : 'Add a character',
    run(turn) {
      const name = turn.text('Name', old?.name);
      const pools = askPools(turn, old?.pools ?? USUAL_POOLS);
      const tier = turn.number('Tier', (old ?? turn.group[0])?.tier ?? 1, 1, MAX_TIER);
      const armor = turn.number('Armor', old?.armor ?? 0, 0, MAX_POOL);
      const id = old?.id ?? turn.state.lastSerial + 1;
      if (!name) return fail('Give the character a name.');
      if ([...turn.state.party.values()].some((other) => other.name === name && other.id !== id))
        return fail(`The party already has someone called ${name}.`);
      if (soulcoreOf(pools) === 0) return fail('A character needs at least one point in a Pool.');
      const place = turn.group.find((other) => other.place)?.place;
      turn.record({ kind: 'sheet', sheet: { id, name, pools, tier, armor } });
      turn.say(
        `${name} ${old ? 'now has' : 'joins, with'} ${writePools(pools)}: Soulcore ${soulcoreOf(pools)}.`,
      );
      if (!old && place) turn.record({ kind: 'move', who: [id], to: place });
      bringKeys(turn, { id, name });
      return undefined;
    },
  };
}

export function retire({ id, name }: Character): Action {
  return {
    title: `Remove ${name}`,
    run(turn) {
      turn.record({ kind: 'depart', who: id, as: 'retired' });
      turn.say(`${name} leaves the party.`);
    },
  };
}

const SOULCORE_CHANGES = [
  { id: 'damage', name: 'Damage, less Armor' },
  { id: 'direct', name: 'Damage that ignores Armor' },
  { id: 'cost', name: 'A cost, less Edge' },
  { id: 'heal', name: 'Healing' },
];

export function adjustSoulcore(who: Character, called = 'Soulcore'): Action {
  return {
    title: `${who.name}’s ${called}`,
    run(turn) {
      const points = turn.number('Points', 1, 0, 3 * MAX_POOL);
      const kind = turn.choose('Of', SOULCORE_CHANGES)?.id;
      if (kind === 'heal') changeSoulcore(turn, who, points, `heals ${points}`);
      else if (kind === 'cost') {
        const cost = Math.max(0, points - turn.number('Edge', 0, 0, MAX_POOL));
        changeSoulcore(turn, who, -cost, `spends ${cost}`);
      } else hurt(turn, who, points, kind === 'direct');
    },
  };
}

const SEVERITIES = [
  { id: 'minor', name: 'Minor' },
  { id: 'major', name: 'Major' },
] as const;

export function rollGlitch(who: Character): Action {
  return {
    title: `Roll a glitch for ${who.name}`,
    run: (turn) => catchGlitch(turn, who, turn.choose('Table', SEVERITIES)?.id ?? 'minor'),
  };
}

export function cureGlitch({ id, name, glitches }: Character, index: number): Action {
  return {
    title: 'Cure glitch',
    run(turn) {
      turn.record({ kind: 'glitches', who: id, glitches: glitches.toSpliced(index, 1) });
      turn.say(`${name} is rid of a glitch: ${glitches[index]?.name}.`);
    },
  };
}

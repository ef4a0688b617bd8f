import { fail } from '../../base/result';
import { STATS, type Stat } from '../../model/fields';
import { MAX_EFFORT, MAX_POOL, type Pools, type Sheet } from '../../model/play/party';
import { MAX_TIER } from '../../model/story';
import { capitalised } from '../../text/wording';
import { CYPHER_LIMIT } from '../belongings';
import { costOf, poolsLeft, spendable, writePools } from '../characters';
import { ruled } from '../rulings';
import { frameAt, isAlive, isInTheReal, soulcoreOf, type Character } from '../state';
import type { Action, Turn } from '../turn';
import { catchGlitch } from './glitches';
import { changeSoulcore, hurt, moveOnTrack, revive } from './harm';
import { POOL_CHOICES } from './rolling';
import { bringKeys } from './things';

const USUAL_POOLS: Pools = { might: 12, speed: 12, intellect: 12 };

export function askPools(turn: Turn, usual: Pools, prefix = ''): Pools {
  const ask = (stat: keyof Pools): number =>
    turn.number(prefix + capitalised(stat), usual[stat], 0, MAX_POOL);
  return { might: ask('might'), speed: ask('speed'), intellect: ask('intellect') };
}

const NO_EDGE: Pools = { might: 0, speed: 0, intellect: 0 };

type Abilities = Pick<Sheet, 'edge' | 'effort' | 'cypherLimit'>;

/** One that is left at its usual value goes on following the tier, or the table's rule. */
function askAbilities(turn: Turn, tier: number, old: Abilities = {}): Abilities {
  const { edge, effort, cypherLimit } = old;
  const hasAny = [edge, effort, cypherLimit].some((each) => each !== undefined);
  if (!turn.flag('Edge, Effort and cypher limit', hasAny)) return { edge, effort, cypherLimit };
  const ask = (
    label: string,
    own: number | undefined,
    usual: number,
    most: number,
  ): number | undefined => {
    const value = turn.number(label, own ?? usual, 0, most);
    return value === usual ? undefined : value;
  };
  return {
    edge: askPools(turn, edge ?? NO_EDGE, 'Edge: '),
    effort: ask('Effort', effort, tier, MAX_EFFORT),
    cypherLimit: ask('Cypher limit', cypherLimit, ruled(turn.state, CYPHER_LIMIT), MAX_POOL),
  };
}

/** What was lost stays lost, but a new sheet never kills. */
function carryOverHarm(turn: Turn, old: Character): void {
  const who = turn.now(old);
  if (!isAlive(old) || old.soulcore === soulcoreOf(old.pools)) return;
  if (who.soulcore === 0) turn.record({ kind: 'soulcore', who: who.id, by: 1 });
  else if (old.split && STATS.every((stat) => old.pools[stat] === who.pools[stat]))
    turn.record({ kind: 'pools', who: who.id, pools: poolsLeft(old) });
  turn.say(`With the harm taken, ${turn.now(who).soulcore} is left.`);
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
      const abilities = askAbilities(turn, tier, old);
      const id = old?.id ?? turn.state.lastSerial + 1;
      if (!name) return fail('Give the character a name.');
      if ([...turn.state.party.values()].some((other) => other.name === name && other.id !== id))
        return fail(`The party already has someone called ${name}.`);
      if (soulcoreOf(pools) === 0) return fail('A character needs at least one point in a Pool.');
      const place = turn.group.find((other) => other.place)?.place;
      turn.record({ kind: 'sheet', sheet: { id, name, pools, tier, armor, ...abilities } });
      turn.say(
        `${name} ${old ? 'now has' : 'joins, with'} ${writePools(pools)}: Soulcore ${soulcoreOf(pools)}.`,
      );
      if (old) carryOverHarm(turn, old);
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

/** For a result that was worked out at the table. */
export function adjustSoulcore(character: Character, called = 'Soulcore'): Action {
  return {
    title: `${character.name}’s ${called}`,
    run(turn) {
      const who = turn.now(character);
      if (!isAlive(who)) return fail(`${who.name} is dead.`);
      const points = turn.number('Points', 1, 0, 3 * MAX_POOL);
      const kind = turn.choose('Of', SOULCORE_CHANGES)?.id;
      const poolMatters = isInTheReal(turn.map, who) || (kind === 'cost' && who.edge);
      const pool: Stat = (poolMatters && turn.choose('Pool', POOL_CHOICES)?.id) || 'might';
      if (kind === 'heal') return changeSoulcore(turn, who, points, `heals ${points}`, pool);
      if (kind !== 'cost') return hurt(turn, who, points, kind === 'direct', pool);
      const edge = who.edge ? 0 : turn.number('Edge', 0, 0, MAX_POOL);
      const cost = Math.max(0, costOf(turn.state, who, pool, 0, points) - edge);
      if (cost > spendable(turn.state, who, pool)) return fail(`${who.name} cannot pay ${cost}.`);
      return changeSoulcore(turn, who, -cost, `spends ${cost}`, pool);
    },
  };
}

export function stepOnTrack(who: Character, steps: 1 | -1): Action {
  return { title: 'Damage track', run: (turn) => moveOnTrack(turn, who, steps) };
}

/** By whatever the GM allows. One who was deleted comes back where the others are. */
export function bringBack(who: Character): Action {
  return {
    title: `Bring ${who.name} back`,
    run(turn) {
      const full = soulcoreOf(who.pools);
      const points = turn.number('With how many points', full, 1, full);
      const to = who.deleted && (turn.here ?? frameAt(turn.map, who.lastPlace)?.id);
      if (to) turn.record({ kind: 'move', who: [who.id], to });
      else if (who.deleted) return fail('Select the frame in which they come back.');
      return revive(turn, who, points);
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

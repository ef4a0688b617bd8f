import { STATS, type Stat } from '../model/fields';
import { MAX_EFFORT, type Pools } from '../model/play/party';
import { capitalised, joined } from '../text/wording';
import { core, ruled } from './rulings';
import { isAlive, isInTheReal, type Character, type PlayState } from './state';
import { isAdrift } from './ventures/layer-state';

export const EFFORT = {
  further: core('effort.further', 'Cost of each level after the first', 2),
  impaired: core('effort.impaired', 'Added to each level when impaired', 1),
  damage: core('effort.damage', 'Damage for a level', 3),
  areaDamage: core('effort.area-damage', 'The same in an area', 2),
};

/** The book's. */
const FIRST_LEVEL_COST = 3;

export const TRACK = ['hale', 'impaired', 'debilitated', 'dead'] as const;

export function trackOf(who: Character): (typeof TRACK)[number] {
  return (isAlive(who) && TRACK[who.steps]) || 'dead';
}

/** The debilitated can only move. */
export function canAct(who: Character): boolean {
  return ['hale', 'impaired'].includes(trackOf(who));
}

/** Whether they can do more than move, where they are now. */
export function isAble(state: PlayState, who: Character): boolean {
  return canAct(who) && !isAdrift(state, who);
}

export function namesOf(characters: readonly Character[]): string {
  return joined(characters.map(({ name }) => name));
}

export function writePools(pools: Pools): string {
  return joined(STATS.map((stat) => `${capitalised(stat)} ${pools[stat]}`));
}

/** What is in each Pool: as they shared it out, or else as evenly as the maximums allow. */
export function poolsLeft({ split, soulcore, pools }: Character): Pools {
  if (split) return split;
  const even = { ...pools };
  let left = soulcore;
  STATS.toSorted((a, b) => pools[a] - pools[b]).forEach((stat, index) => {
    even[stat] = Math.min(pools[stat], Math.ceil(left / (STATS.length - index)));
    left -= even[stat];
  });
  return even;
}

/** What an action costs: its levels of Effort and any points besides, less Edge once. */
export function costOf(
  state: PlayState,
  who: Character,
  stat: Stat,
  levels: number,
  besides = 0,
): number {
  const effort = levels > 0 ? FIRST_LEVEL_COST + (levels - 1) * ruled(state, EFFORT.further) : 0;
  const strain = who.steps > 0 ? levels * ruled(state, EFFORT.impaired) : 0;
  return Math.max(0, besides + effort + strain - (who.edge?.[stat] ?? 0));
}

/** The most that they can spend from a Pool. Nobody spends their last point of all. */
export function spendable({ map }: PlayState, who: Character, stat: Stat): number {
  return Math.min(who.soulcore - 1, isInTheReal(map, who) ? poolsLeft(who)[stat] : Infinity);
}

/** The levels of Effort that they have and can pay for. */
export function mostEffort(state: PlayState, who: Character, stat: Stat, besides = 0): number {
  let levels = Math.min(MAX_EFFORT, who.effort ?? who.tier);
  while (levels > 0 && costOf(state, who, stat, levels, besides) > spendable(state, who, stat))
    levels--;
  return levels;
}

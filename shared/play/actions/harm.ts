import { clamp } from '../../geometry/points';
import { STATS, type Stat } from '../../model/fields';
import { STEPS_TO_DEATH, type Pools } from '../../model/play/party';
import { poolsLeft, trackOf, writePools } from '../characters';
import { armorOf, isAlive, isInTheReal, soulcoreOf, type Character } from '../state';
import type { Turn } from '../turn';

/** Points leave or fill one Pool first, and then the others in order. */
function poolsAfter(who: Character, by: number, first: Stat): Pools {
  const pools = { ...poolsLeft(who) };
  let left = by;
  for (const stat of new Set([first, ...STATS])) {
    const now = clamp(pools[stat] + left, 0, who.pools[stat]);
    left -= now - pools[stat];
    pools[stat] = now;
  }
  return pools;
}

export function emptied(pools: Pools, who: Character): number {
  return STATS.filter((stat) => pools[stat] === 0 && who.pools[stat] > 0).length;
}

function setSteps(turn: Turn, who: Character, steps: number): void {
  const within = clamp(steps, 0, STEPS_TO_DEATH);
  if (within !== who.steps) turn.record({ kind: 'track', who: who.id, steps: within });
}

/** In the real, each Pool that empties is a step down the damage track, and filling it is the way back. */
function changePools(turn: Turn, who: Character, by: number, first: Stat): string {
  const pools = poolsAfter(who, by, first);
  turn.record({ kind: 'pools', who: who.id, pools });
  setSteps(turn, who, who.steps + emptied(pools, who) - emptied(poolsLeft(who), who));
  return writePools(pools);
}

/** The dead neither lose nor gain. `first` is the Pool that it touches first, in the real. */
export function changeSoulcore(
  turn: Turn,
  character: Character,
  by: number,
  how: string,
  first: Stat = 'might',
): void {
  const who = turn.now(character);
  if (!isAlive(who)) return;
  const inPools = isInTheReal(turn.map, who) && changePools(turn, who, by, first);
  if (!inPools) turn.record({ kind: 'soulcore', who: who.id, by: clamp(by, -1e9, 1e9) });
  const track = trackOf(turn.now(who));
  const change = track === 'dead' ? ', and dies' : `, and is ${track}`;
  const points = inPools || `Soulcore ${turn.now(who).soulcore}`;
  turn.say(`${who.name} ${how}: ${points}${track === trackOf(who) ? '' : change}.`);
}

/** What gets past their Armor. */
export function damageTo(turn: Turn, who: Character, damage: number, ignoresArmor = false): number {
  return ignoresArmor ? damage : Math.max(0, damage - armorOf(turn.state, who));
}

export function hurt(
  turn: Turn,
  who: Character,
  damage: number,
  ignoresArmor = false,
  first?: Stat,
): void {
  const taken = damageTo(turn, who, damage, ignoresArmor);
  const how = `takes ${taken} damage${taken < damage ? ` after ${damage - taken} Armor` : ''}`;
  changeSoulcore(turn, who, -taken, how, first);
}

/** Down the damage track, or with a negative number, back up it. */
export function moveOnTrack(turn: Turn, character: Character, steps = 1): void {
  const who = turn.now(character);
  if (!isAlive(who)) return;
  setSteps(turn, who, who.steps + steps);
  const track = trackOf(turn.now(who));
  const way = steps > 0 ? 'down' : 'up';
  turn.say(
    `${who.name} moves ${way} the damage track, and ${track === 'dead' ? 'dies' : `is ${track}`}.`,
  );
}

export function kill(turn: Turn, who: Character, how: string): void {
  setSteps(turn, turn.now(who), STEPS_TO_DEATH);
  turn.say(`${who.name} ${how}.`);
}

/** Hale again, with so many points, or else with all. */
export function revive(turn: Turn, character: Character, points?: number): void {
  const who = turn.now(character);
  turn.record({
    kind: 'soulcore',
    who: who.id,
    by: (points ?? soulcoreOf(who.pools)) - who.soulcore,
  });
  setSteps(turn, who, 0);
  turn.say(`${who.name} lives again, with ${turn.now(who).soulcore} points.`);
}

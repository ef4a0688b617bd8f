import { fail } from '../../base/result';
import type { PlaceId } from '../../model/ids';
import type { WayTaken } from '../../model/play/trail';
import { frameNumbers } from '../../rules/places';
import { keysAgainstEjection } from '../../rules/trials';
import { quotedList } from '../../rules/wording';
import type { Threshold } from '../exits';
import { lockStatus, pricesOf } from '../lock-status';
import { frameAt, isAlive, keysHeldBy, type Character } from '../state';
import type { Turn } from '../turn';
import { fireHazard } from './hazards';
import { namesOf } from '../characters';
import { riskGlitch } from './glitches';
import { noteLock, pay, writePrice } from './opening';

export const NOBODY = fail('Pick who acts first.');

export function arrive(
  turn: Turn,
  setOut: readonly Character[],
  to: PlaceId,
  verb = 'go',
  by: WayTaken | undefined = verb === 'go' ? undefined : 'appearing',
): void {
  const travellers = setOut.filter((who) => isAlive(turn.now(who)));
  if (travellers.length === 0) return;
  turn.record({ kind: 'move', who: travellers.map(({ id }) => id), to, ...(by && { by }) });
  const ending = travellers.length > 1 ? '' : verb === 'go' ? 'es' : 's';
  const start = `${namesOf(travellers)} ${verb}${ending} ${verb === 'go' ? 'to' : 'in'} `;
  const { lines } = turn.event;
  const soFar = lines.at(-1)?.startsWith(start) ? lines.pop() : undefined;
  turn.say(`${soFar ? `${soFar.slice(0, -1)}, then ` : start}${turn.name(to)}.`);
  const frame = frameAt(turn.map, to);
  const held = keysHeldBy(turn.state, travellers);
  const lacking = (frame ? keysAgainstEjection(turn.map, frame) : []).filter(
    (key) => !held.includes(key),
  );
  if (lacking.length > 0)
    turn.say(`${turn.name(to)} throws out anyone without ${quotedList(turn.map, lacking)}.`);
  const glitch = frame && frameNumbers(turn.map, frame).glitch;
  if (glitch) riskGlitch(turn, travellers, glitch, `the glitch in ${turn.name(to)}`);
}

/**
 * A key is used without asking, unless there is a choice of what to give up. Soulcore alone is not,
 * except where they are too far in to be asked first. Says whether the way is clear.
 */
export function clear(turn: Turn, threshold: Threshold, isFarEnd = false): boolean {
  const { open, lockout } = lockStatus(turn.state, threshold);
  if (open) return true;
  const prices = pricesOf(turn.state, turn.group, threshold);
  const [[cheapest], [who]] = [prices, turn.group];
  if (lockout || !cheapest || !who) return false;
  if (cheapest.soulcore > 0 && !(isFarEnd && turn.flag(`Pay at ${threshold.name}`, true)))
    return false;
  const options = (prices.some(({ spends }) => spends > 0) ? prices : [cheapest]).map(
    (price, id) => ({ id, name: writePrice(turn, price), price }),
  );
  pay(turn, threshold, who, turn.choose(`Open ${threshold.name}`, options)?.price ?? cheapest);
  noteLock(turn, threshold);
  return true;
}

export function turnBack(turn: Turn, threshold: Threshold, travellers: readonly Character[]): void {
  const { successes, failuresInARow } = lockStatus(turn.state, threshold);
  noteLock(turn, threshold, successes, failuresInARow);
  turn.say(`The lock of ${threshold.name} stops ${namesOf(travellers)}.`);
}

export function passHazard(
  turn: Turn,
  threshold: Threshold,
  travellers: readonly Character[],
): Character[] {
  if (travellers.length === 0) return [];
  const diverted = fireHazard(turn, threshold, travellers, 'passing').map(({ id }) => id);
  return travellers.filter((who) => !diverted.includes(who.id) && isAlive(turn.now(who)));
}

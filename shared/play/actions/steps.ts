import { fail } from '../../base/result';
import type { PlaceId } from '../../model/ids';
import { frameNumbers } from '../../rules/places';
import type { Threshold } from '../exits';
import { lockStatus, priceOf } from '../lock-status';
import { frameAt, type Character } from '../state';
import type { Turn } from '../turn';
import { fireHazard, namesOf, riskGlitch } from './harm';
import { noteLock, useKeys } from './opening';

export const NOBODY = fail('Pick who acts first.');

export function arrive(
  turn: Turn,
  travellers: readonly Character[],
  to: PlaceId,
  verb = 'go',
): void {
  if (travellers.length === 0) return;
  turn.record({ kind: 'move', who: travellers.map(({ id }) => id), to });
  const ending = travellers.length > 1 ? '' : verb === 'go' ? 'es' : 's';
  const start = `${namesOf(travellers)} ${verb}${ending} ${verb === 'go' ? 'to' : 'in'} `;
  const { lines } = turn.event;
  const soFar = lines.at(-1)?.startsWith(start) ? lines.pop() : undefined;
  turn.say(`${soFar ? `${soFar.slice(0, -1)}, then ` : start}${turn.name(to)}.`);
  const frame = frameAt(turn.map, to);
  const glitch = frame && frameNumbers(turn.map, frame).glitch;
  if (glitch) riskGlitch(turn, travellers, glitch, `the glitch in ${turn.name(to)}`);
}

/** A key that costs nothing but the action is used without asking. Says whether the way is clear. */
export function clear(turn: Turn, threshold: Threshold): boolean {
  const { open, lockout } = lockStatus(turn.state, threshold, turn.group);
  if (open) return true;
  const price = priceOf(turn.state, turn.group, threshold);
  if (lockout || !price || price.soulcore > 0) return false;
  useKeys(turn, threshold, price.keys);
  noteLock(turn, threshold);
  return true;
}

export function turnBack(turn: Turn, threshold: Threshold, travellers: readonly Character[]): void {
  const { successes, failuresInARow } = lockStatus(turn.state, threshold, []);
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
  return travellers.filter(({ id }) => !diverted.includes(id));
}

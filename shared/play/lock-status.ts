import type { KeyId } from '../model/ids';
import { keyWorks, opensWith, type LockNumbers } from '../rules/gates';
import type { Threshold } from './exits';
import { effectsAt, keysHeldBy, markAt, marksOn, siteKey } from './state';
import type { Character, Effect, PlayState } from './state';

export interface LockStatus {
  /** Whether there is nothing to open just now. */
  open: boolean;
  lockout: Effect | undefined;
  hindered: Effect | undefined;
  /** Codebreaking so far. */
  successes: number;
  failuresInARow: number;
  /** The keys that would open it, if the group has all that it needs. Empty where Soulcore alone does. */
  keys: KeyId[] | undefined;
}

export function lockStatus(
  state: PlayState,
  { site, lock }: Threshold,
  group: readonly Character[],
): LockStatus {
  const refusals = effectsAt(state, site).filter(({ mark }) => mark === 'key-refused');
  const held = keysHeldBy(state, group).filter(
    (key) =>
      state.map.keys[key]?.use !== 'once-per-creature' ||
      group.some(({ id }) => !refusals.some(({ who }) => who === id)),
  );
  const opens = lock && opensWith(lock, new Set(held));
  const attempt = state.attempts.get(siteKey(site));
  return {
    open: !lock || markAt(state, site, 'open') !== undefined,
    lockout: markAt(state, site, 'lockout'),
    hindered: markAt(state, site, 'hindered'),
    successes: attempt?.successes ?? 0,
    failuresInARow: attempt?.failuresInARow ?? 0,
    keys: opens
      ? [...new Set(lock.needs?.flatMap((keys) => keys.find((key) => held.includes(key)) ?? []))]
      : undefined,
  };
}

/** A frame strider passes locks below its level, and not those equal to it. */
export function stridesPast(state: PlayState, who: Character, { lock }: Threshold): boolean {
  return marksOn(state, who, 'strider').some(({ level = 0 }) => (lock?.level ?? -1) < level);
}

/** One key that will do spares a soulstealing lock's price. */
function soulPrice({ soulCost, parts }: LockNumbers, hasKey: (key: KeyId) => boolean): number {
  const thieves = parts.filter(({ opening }) => opening.soulstealing);
  return thieves.every(({ opening }) => opening.anyKey && opening.keys.some(hasKey))
    ? 0
    : (soulCost ?? 0);
}

/** What the group must give to open a lock with no roll, if it can. */
export function priceOf(
  state: PlayState,
  group: readonly Character[],
  threshold: Threshold,
): { keys: KeyId[]; soulcore: number } | undefined {
  const { keys } = lockStatus(state, threshold, group);
  if (!keys || !threshold.lock) return undefined;
  const held = keysHeldBy(state, group).filter((key) => keyWorks(state.map.keys[key]));
  const soulcore = soulPrice(threshold.lock, (key) => held.includes(key));
  const instead = threshold.lock.keys.filter((key) => held.includes(key)).slice(0, 1);
  return { keys: keys.length === 0 && soulcore === 0 ? instead : keys, soulcore };
}

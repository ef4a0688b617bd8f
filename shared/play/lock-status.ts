import type { KeyId } from '../model/ids';
import { opensWith } from '../rules/gates';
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

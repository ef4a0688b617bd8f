import { isIdOf, type KeyId } from '../../model/ids';
import { SECONDS } from '../../rules/durations';
import { keyWorks, type LockNumbers } from '../../rules/gates';
import { joined } from '../../rules/wording';
import type { Threshold } from '../exits';
import { lockStatus } from '../lock-status';
import { effectsAt, keysHeldBy } from '../state';
import type { Turn } from '../turn';

export function noteLock(turn: Turn, { site }: Threshold, successes = 0, failuresInARow = 0): void {
  turn.record({ kind: 'attempt', site, successes, failuresInARow });
}

export function open(turn: Turn, threshold: Threshold, forGood = false): void {
  const { site } = threshold;
  noteLock(turn, threshold);
  turn.begin({
    name: `Open: ${threshold.name}`,
    mark: 'open',
    site,
    lasts: forGood ? undefined : SECONDS.action,
    changes: forGood && isIdOf('barriers', site.on) ? [{ kind: 'unlock', on: site.on }] : [],
  });
}

export function useKeys(turn: Turn, threshold: Threshold, keys: readonly KeyId[]): void {
  turn.say(`${joined(keys.map((key) => turn.name(key)))} opens ${threshold.name}.`);
  for (const key of keys) {
    const use = turn.map.keys[key]?.use;
    if (use === 'once-per-creature') {
      const refused = effectsAt(turn.state, threshold.site).map(({ who }) => who);
      const user = turn.group.find(({ id }) => !refused.includes(id));
      turn.begin({ mark: 'key-refused', site: threshold.site, who: user?.id });
    } else if (use !== 'reusable') {
      turn.record({ kind: 'key', key });
      turn.say(`${turn.name(key)} is ${use === 'single-use' ? 'used up' : `${use} by the lock`}.`);
    }
  }
  turn.spendActions();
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
  turn: Turn,
  threshold: Threshold,
): { keys: KeyId[]; soulcore: number } | undefined {
  const { keys } = lockStatus(turn.state, threshold, turn.group);
  if (!keys || !threshold.lock) return undefined;
  const held = keysHeldBy(turn.state, turn.group).filter((key) => keyWorks(turn.map.keys[key]));
  const soulcore = soulPrice(threshold.lock, (key) => held.includes(key));
  const instead = threshold.lock.keys.filter((key) => held.includes(key)).slice(0, 1);
  return { keys: keys.length === 0 && soulcore === 0 ? instead : keys, soulcore };
}

import { isIdOf, type KeyId } from '../../model/ids';
import { SECONDS } from '../../rules/durations';
import { counted, joined } from '../../text/wording';
import type { Threshold } from '../exits';
import type { Price } from '../lock-status';
import { copiesLeft, effectsAt, type Character } from '../state';
import type { Turn } from '../turn';
import { changeSoulcore } from './harm';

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

function useKeys(turn: Turn, threshold: Threshold, keys: readonly KeyId[]): void {
  turn.say(`${joined(keys.map((key) => turn.name(key)))} opens ${threshold.name}.`);
  for (const key of keys) {
    const use = turn.map.keys[key]?.use;
    const left = copiesLeft(turn.state, key) - 1;
    if (use === 'once-per-creature') {
      const refused = effectsAt(turn.state, threshold.site).map(({ who }) => who);
      const user = turn.group.find(({ id }) => !refused.includes(id));
      turn.begin({ mark: 'key-refused', site: threshold.site, who: user?.id });
    } else if (use !== 'reusable' && left > 0) {
      turn.record({ kind: 'copy-spent', key });
      turn.say(`That leaves ${counted(left, 'copy', 'copies')} of ${turn.name(key)}.`);
    } else if (use !== 'reusable') {
      turn.record({ kind: 'key', key });
      turn.say(`${turn.name(key)} is ${use === 'single-use' ? 'used up' : `${use} by the lock`}.`);
    }
  }
  turn.spendActions();
}

/** `Use Brass and 12 Soulcore` */
export function writePrice(turn: Turn, { keys, soulcore }: Price): string {
  const costs = [
    ...keys.map((key) => turn.name(key)),
    ...(soulcore ? [`${soulcore} Soulcore`] : []),
  ];
  return `Use ${joined(costs)}`;
}

export function pay(
  turn: Turn,
  threshold: Threshold,
  who: Character,
  { keys, soulcore }: Price,
): void {
  if (soulcore > 0)
    changeSoulcore(turn, who, -soulcore, `gives ${soulcore} points to ${threshold.name}`);
  if (keys.length > 0) useKeys(turn, threshold, keys);
  else turn.spendActions();
}

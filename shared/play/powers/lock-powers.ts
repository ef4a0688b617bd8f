import { fail, type Failure } from '../../base/result';
import { isIdOf } from '../../model/ids';
import { directionFrom } from '../../model/links';
import type { Change } from '../../model/play/effects';
import { SECONDS } from '../../rules/durations';
import type { LockOwner } from '../../rules/gates';
import { barrierLevel, frameLevel, levelOfPlace } from '../../rules/levels';
import { counted } from '../../text/wording';
import { NOBODY } from '../actions/steps';
import { exitsOf, thresholdsOf, type Threshold } from '../exits';
import { adjacentFrames } from '../adjacency';
import { effectsAt, siteKey } from '../state';
import { announce, definePower, type Use } from './power';

/** “A few minutes.” */
const BREACH_TIME = 3 * SECONDS.minute;

interface Lockable {
  id: string;
  name: string;
  on: LockOwner;
  /** Its own, or that of a lock already on it if that is higher. */
  level: number;
}

function lockablesAt({ turn, frame }: Use): Lockable[] {
  const { map } = turn;
  const links = exitsOf(map, frame).flatMap(({ key, via, threshold, actions }) => {
    if (actions === undefined || isIdOf('frames', via) || isIdOf('vertices', via)) return [];
    const barrier = isIdOf('barriers', via) ? map.barriers[via] : undefined;
    const own = barrier
      ? barrierLevel(map, barrier, directionFrom(barrier, frame))
      : frameLevel(map, frame);
    return {
      id: key,
      name: threshold.name,
      on: via,
      level: Math.max(own, threshold.lock?.level ?? 0),
    };
  });
  const node = map.frames[frame]?.node;
  const nearby = [frame, ...adjacentFrames(map, frame)].map((id) => map.frames[id]);
  const places = [...nearby, node && map.nodes[node]].flatMap((place) => {
    if (!place) return [];
    const name = `the ${place.id === node ? 'node' : 'frame'} ${turn.name(place.id)}`;
    return {
      id: place.id,
      name,
      on: place.id,
      level: Math.max(levelOfPlace(map, place.id), place.lock?.level ?? 0),
    };
  });
  return [...links, ...places];
}

/** Codebreaking that was done on the old lock is no help with the new one. */
function lockOn({ turn, level, frame }: Use, { on, level: own }: Lockable): Change {
  for (const { site, lock } of exitsOf(turn.map, frame).map(({ threshold }) => threshold)) {
    const isCovered = site.on === on || lock?.parts.some(({ owner }) => owner === on);
    if (isCovered && turn.state.attempts.get(siteKey(site))?.successes)
      turn.record({ kind: 'attempt', site });
  }
  return {
    kind: 'lock',
    on,
    level: Math.max(own, level),
    ...(isIdOf('conduits', on) && { at: frame }),
  };
}

export const frameLock = definePower('cypher.frame-lock', (use) => {
  const conduits = lockablesAt(use).filter(({ on }) => isIdOf('conduits', on));
  const place = use.turn.name(use.frame);
  if (conduits.length === 0) return fail(`No conduit leaves ${place}.`);
  const what = `${counted(conduits.length, 'conduit')} locked at ${place}`;
  const changes = conduits.map((conduit) => lockOn(use, conduit));
  return use.turn.begin({ ...announce(use, what, SECONDS.day), changes });
});

export const universalLock = definePower('cypher.universal-lock', (use) => {
  const target = use.turn.choose('It locks', lockablesAt(use));
  if (!target) return fail('There is nothing here to lock.');
  const what = `${target.name} locked at level ${Math.max(target.level, use.level)}`;
  return use.turn.begin({ ...announce(use, what, SECONDS.day), changes: [lockOn(use, target)] });
});

function chooseLock(
  { turn, frame }: Use,
  suits: (threshold: Threshold) => boolean,
): Threshold | undefined {
  const options = exitsOf(turn.map, frame).flatMap((exit) =>
    thresholdsOf(exit).map((threshold, index) => ({
      ...threshold,
      id: index ? `${exit.key} ${index}` : exit.key,
    })),
  );
  return turn.choose('Used on', options.filter(suits));
}

/** `lasts` is absent where the lock stays open. */
function undoLock(use: Use, levelMatters: boolean, lasts?: number): Failure | undefined {
  const target = chooseLock(use, ({ lock }) => lock !== undefined);
  if (!target?.lock) return fail(`Nothing is locked at ${use.turn.name(use.frame)}.`);
  const { level, parts } = target.lock;
  if (levelMatters && level > use.level)
    return fail(`That lock is level ${level}, too high for a level ${use.level} key.`);
  const { on, at } = target.site;
  // The lock of a frame or node stays on its other ways in.
  const changes: Change[] = parts.some(({ owner }) => owner === on)
    ? [{ kind: 'unlock', on, at }]
    : [];
  use.turn.begin({
    ...announce(use, `${target.name} unlocked`, lasts),
    mark: 'open',
    site: target.site,
    changes,
  });
  return undefined;
}

export const universalKey = definePower('cypher.universal-key', (use) => undoLock(use, true));

export const barrierBreach = definePower('cypher.barrier-breach', (use) =>
  undoLock(use, false, BREACH_TIME),
);

export const barrierSoother = definePower('cypher.barrier-soother', (use) => {
  const { turn } = use;
  const upsets = ({ site }: Threshold): number[] =>
    effectsAt(turn.state, site).flatMap(({ id, mark }) =>
      mark === 'lockout' || mark === 'hindered' || mark === 'guardian' ? id : [],
    );
  const target = chooseLock(use, (threshold) => upsets(threshold).length > 0);
  if (!target?.lock) return fail('No lock here has been upset by a failed bypass.');
  const { success } = turn.check('Soothe the barrier', target.lock.level);
  if (success) for (const effect of upsets(target)) turn.record({ kind: 'end', effect });
  announce(use, `${target.name} ${success ? 'is calm again' : 'is not soothed'}`);
  return undefined;
});

export const frameStrider = definePower('cypher.frame-strider', (use) => {
  const who = use.turn.choose('Who uses it', use.turn.group);
  if (!who) return NOBODY;
  const effect = announce(
    use,
    `${who.name} passes locks below level ${use.level}`,
    10 * SECONDS.minute,
  );
  return use.turn.begin({ ...effect, mark: 'strider', who: who.id, level: use.level });
});

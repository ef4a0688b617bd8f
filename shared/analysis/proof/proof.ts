import type { ElementId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import { oncePerMap, type Steps } from '../steps';
import { puzzleSteps } from './build-puzzle';
import { Planner } from './plan';
import { neededSecretSteps } from './secrets';
import { deadEndSteps, type Stop } from './stop';
import { trapSteps, type Traps } from './traps';
import { byBypass, byKeys, rulingSteps, type Verdict } from './verdict';
import { walkSteps, type Stride } from './walk';

interface Walk {
  /** Empty unless the verdict is `yes` or `by-bypass`. */
  strides: Stride[];
  /** It bypasses only locks that have a key on the map. */
  allKeyed: boolean;
}

/** One way through, with no bypass, secret or key that it could do without. */
export const provenWalkSteps = oncePerMap(function* (map): Steps<Walk> {
  const { verdict, answer } = yield* rulingSteps(map);
  if (typeof answer === 'string') return { strides: [], allKeyed: false };
  const puzzle = yield* puzzleSteps(map);
  const planner = new Planner(puzzle, answer, (verdict === 'yes' ? byKeys : byBypass)(puzzle));
  const allKeyed = verdict === 'yes' || (yield* planner.spareBypasses());
  yield* planner.spareLuck();
  yield* planner.spareKeys();
  return { strides: yield* walkSteps(puzzle, planner.plan.legs, planner.plan.waived), allKeyed };
});

/** Each lock that has to be bypassed, or else the one thing that no bypass gets past. */
export const stopSteps = oncePerMap(function* (map): Steps<Stop[]> {
  const { verdict } = yield* rulingSteps(map);
  if (verdict === 'yes' || verdict === 'unknown') return [];
  if (verdict === 'no') {
    const stop = yield* deadEndSteps(yield* puzzleSteps(map));
    return stop ? [stop] : [];
  }
  const { strides } = yield* provenWalkSteps(map);
  return strides.flatMap(({ move, bypassed }) =>
    bypassed.map((lock): Stop => ({ kind: 'lock', move, ...lock })),
  );
});

/** All that is known of whether a map can be finished, but for the walk itself. */
export interface Proof {
  verdict: Verdict;
  stops: Stop[];
  /** Every lock on the way has a key on the map, and still one has to be bypassed. */
  keysFallShort: boolean;
  traps: Traps;
  /** Hidden things, where finishing depends on noticing some. */
  secrets: ElementId[];
}

export const proofSteps = oncePerMap(function* (map: AtlasMap): Steps<Proof> {
  const { verdict, answer } = yield* rulingSteps(map);
  const puzzle = yield* puzzleSteps(map);
  const waived = (verdict === 'yes' ? byKeys : byBypass)(puzzle);
  return {
    verdict,
    stops: yield* stopSteps(map),
    keysFallShort: verdict === 'by-bypass' && (yield* provenWalkSteps(map)).allKeyed,
    traps: yield* trapSteps(map),
    secrets: typeof answer === 'string' ? [] : yield* neededSecretSteps(puzzle, waived),
  };
});

import { analysisSteps } from '../analysis/analysis';
import { puzzleSteps } from '../analysis/proof/build-puzzle';
import { stopSteps } from '../analysis/proof/proof';
import type { Stop } from '../analysis/proof/stop';
import { rulingSteps } from '../analysis/proof/verdict';
import { subjectsOfStop } from '../analysis/proof/wording';
import { oncePerMap, type Steps } from '../analysis/steps';
import { applyEdit, type Edit } from '../edits/edit';
import type { AtlasMap } from '../model/map';
import type { Remedies } from './fixes';
import { remediesForLock, remediesForTrial } from './lock-remedies';
import { remediesForWays } from './way-remedies';

/** Each is proved on a copy of the map, which takes time. */
const MOST_TRIED = 5;

/** The least grave first. */
const KINDS: Stop['kind'][] = ['lock', 'trial', 'either-or', 'stranded', 'cut-off', 'no-way-in'];

function areFewer(now: readonly Stop[], before: readonly Stop[]): boolean {
  const [[stop], [old]] = [now, before];
  if (!stop || !old) return false;
  if (stop.kind !== old.kind) return KINDS.indexOf(stop.kind) < KINDS.indexOf(old.kind);
  if (stop.kind === 'lock') return now.length < before.length;
  if (stop.kind === 'trial' && old.kind === 'trial') return stop.failures < old.failures;
  return subjectsOfStop(stop).join() !== subjectsOfStop(old).join();
}

/** The first that makes the verdict a yes, or else the first that leaves less in the party's way. */
function* bestOf(map: AtlasMap, ideas: Remedies['gentle']): Steps<Edit | undefined> {
  let helpful: Edit | undefined;
  for (const idea of ideas.filter((each) => !!each).slice(0, MOST_TRIED)) {
    yield;
    const mended = applyEdit(map, idea).map;
    if (mended === map) continue;
    yield;
    const { verdict } = yield* rulingSteps(mended);
    if (verdict === 'yes') return idea;
    if (!helpful && areFewer(yield* stopSteps(mended), yield* stopSteps(map))) helpful = idea;
  }
  return helpful;
}

/** One edit against whatever first stops the party, keeping as much of the GM's design as will do. */
export const smallestFixSteps = oncePerMap(function* (map): Steps<Edit | undefined> {
  const stops = yield* stopSteps(map);
  const [stop] = stops;
  if (!stop) return undefined;
  const { gentle, blunt } =
    stop.kind === 'lock'
      ? remediesForLock(map, stop, stops)
      : stop.kind === 'trial'
        ? remediesForTrial(map, stop)
        : remediesForWays(yield* puzzleSteps(map), yield* analysisSteps(map), stop);
  return (yield* bestOf(map, gentle)) ?? blunt;
});

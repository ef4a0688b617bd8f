import { stopSteps } from '../analysis/proof/proof';
import { subjectsOfStop } from '../analysis/proof/wording';
import { oncePerMap, type Steps } from '../analysis/steps';
import type { Edit } from '../edits/edit';
import { goalUnreachable } from './goal-unreachable';
import { noWayIn } from './no-way-in';
import { remedySteps } from './remedies';
import { stranded } from './stranded';
import { surveySteps } from './survey';
import { unreachable } from './unreachable';

const CHECKS_OF_REACH = {
  'no-way-in': [noWayIn, unreachable],
  'cut-off': [goalUnreachable],
  stranded: [stranded],
};

/** One edit against whatever first stops the party. For a missing way, it is that of the warning. */
export const smallestFixSteps = oncePerMap(function* (map): Steps<Edit | undefined> {
  const [stop] = yield* stopSteps(map);
  if (!stop || stop.kind === 'lock' || stop.kind === 'trial' || stop.kind === 'either-or') {
    return yield* remedySteps(map);
  }
  const survey = yield* surveySteps(map);
  const [subject] = subjectsOfStop(stop);
  for (const check of CHECKS_OF_REACH[stop.kind]) {
    for (const { subjects, fix } of check.find(map, survey, [])) {
      if (fix && (!subject || subjects.includes(subject))) return fix;
    }
    yield;
  }
  return undefined;
});

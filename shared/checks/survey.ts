import { analysisSteps } from '../analysis/analysis';
import { proofSteps } from '../analysis/proof/proof';
import { oncePerMap, type Steps } from '../analysis/steps';
import type { Survey } from './check';
import { smallestFixSteps } from './smallest-fix';
import { concernOf } from './stops';

export const surveySteps = oncePerMap(function* (map): Steps<Survey> {
  const analysis = yield* analysisSteps(map);
  const proof = yield* proofSteps(map);
  // Trying fixes takes time, so it is done only where a check will offer one.
  const isWanted = proof.keysFallShort || concernOf(map, analysis, proof) !== undefined;
  const remedy = isWanted ? yield* smallestFixSteps(map) : undefined;
  return Object.freeze({ ...analysis, proof, remedy });
});

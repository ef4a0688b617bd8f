import { keyChartSteps, type KeyChart } from '../../shared/analysis/proof/key-chart';
import { proofSteps, provenWalkSteps, type Proof } from '../../shared/analysis/proof/proof';
import type { Stride } from '../../shared/analysis/proof/walk';
import type { Steps } from '../../shared/analysis/steps';
import { tollsOf, type Toll } from '../../shared/analysis/tolls';
import { smallestFixSteps } from '../../shared/checks/smallest-fix';
import type { Edit } from '../../shared/edits/edit';
import type { AtlasMap } from '../../shared/model/map';

/** All that the panel shows, of one map. */
export interface Played {
  map: AtlasMap;
  proof: Proof;
  strides: Stride[];
  fix: Edit | undefined;
  chart: KeyChart;
  tolls: Toll[];
}

export function* playedSteps(map: AtlasMap): Steps<Played> {
  const proof = yield* proofSteps(map);
  const { strides } = yield* provenWalkSteps(map);
  const fix = yield* smallestFixSteps(map);
  const chart = yield* keyChartSteps(map);
  yield;
  return { map, proof, strides, fix, chart, tolls: strides.flatMap((each) => tollsOf(map, each)) };
}

import type { TravelGraph } from './graph';
import { reachOf, type Reach } from './reach';
import { oncePerMap, type Steps } from './steps';
import { travelGraphSteps } from './travel-graph';
import { unlockingSteps, type Unlocking } from './unlocking';

/** What can be reached at all, by anyone. What one party can do in order is the proof's to say. */
export interface Analysis extends Reach {
  graph: TravelGraph;
  unlocking: Unlocking;
}

export const analysisSteps = oncePerMap(function* (map): Steps<Analysis> {
  const graph = yield* travelGraphSteps(map);
  yield;
  const reach = reachOf(map, graph);
  yield;
  const unlocking = yield* unlockingSteps(map, graph, reach.reached);
  // Frozen, so that what checks work out from it can be memoised.
  return Object.freeze({ graph, ...reach, unlocking });
});

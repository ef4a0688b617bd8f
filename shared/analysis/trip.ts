import type { FrameId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { analysisSteps } from './analysis';
import { routeBetween, type Route } from './routes';
import { cheapestWay, type CostOf } from './search';
import { finish, type Steps } from './steps';
import { tollsOf, totalDamage, type Toll } from './tolls';

export interface Trip {
  /** Each holding every key that can be found. */
  there: Route | undefined;
  home: Route | undefined;
  /** Along the way there and home that hurts least. */
  tolls: Toll[];
}

export function* tripSteps(map: AtlasMap, goal?: FrameId): Steps<Trip> {
  const { graph, unlocking } = yield* analysisSteps(map);
  const turn = goal ? graph.placeOf.get(goal) : graph.origin;
  const leastHarm: CostOf = (passage) => [totalDamage(tollsOf(map, passage)), passage.actions];
  const wayThere = turn && cheapestWay(graph.origin, turn, leastHarm);
  if (!turn || !wayThere) return { there: undefined, home: undefined, tolls: [] };
  yield;
  const wayHome = cheapestWay(turn, graph.outside, leastHarm) ?? [];
  const tolls = [...wayThere, ...wayHome].flatMap((passage) => tollsOf(map, passage));
  yield;
  const keys = new Set(unlocking.placeOfKey.keys());
  const there = goal && routeBetween(graph.origin, turn, { keys });
  yield;
  return { there, home: routeBetween(turn, graph.outside, { keys }), tolls };
}

/** From the best way in to a goal and out again. With no goal, just to a way out. */
export function tripTo(map: AtlasMap, goal?: FrameId): Trip {
  return finish(tripSteps(map, goal));
}

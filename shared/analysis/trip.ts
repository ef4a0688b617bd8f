import type { FrameId, KeyId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { analysisSteps } from './analysis';
import { routeBetween, type Route } from './routes';
import { cheapestWay, type CostOf } from './search';
import type { Steps } from './steps';
import { tollsOf, totalDamage, type Toll } from './tolls';
import type { Unlocking } from './unlocking';

export interface Trip {
  /** Holding the keys that need no bypass to fetch, and on the way home those passed as well. */
  there: Route | undefined;
  home: Route | undefined;
  /** Along the way there and home that hurts least. */
  tolls: Toll[];
}

function keysWithoutBypass({ stages }: Unlocking): Set<KeyId> {
  const firstBypass = stages.findIndex(({ lock }) => lock?.bypassed);
  const free = firstBypass < 0 ? stages : stages.slice(0, firstBypass);
  return new Set(free.flatMap(({ keysFound }) => keysFound));
}

/** From the best way in to a goal and out again. With no goal, just to a way out. */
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
  const keys = keysWithoutBypass(unlocking);
  const there = goal && routeBetween(graph.origin, turn, { keys });
  const passed = new Set(there?.passages.map((passage) => passage.to));
  for (const [key, place] of unlocking.placeOfKey) if (passed.has(place)) keys.add(key);
  yield;
  return { there, home: routeBetween(turn, graph.outside, { keys }), tolls };
}

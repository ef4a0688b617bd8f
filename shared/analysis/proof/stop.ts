import { idsOf, type FrameId } from '../../model/ids';
import type { Place } from '../graph';
import type { Steps } from '../steps';
import { Effort } from './effort';
import { nearestFirst, Planner } from './plan';
import { isTrial, zonesBefore, zonesBeyond } from './puzzle';
import type { Move, Puzzle, Token, TrialDemand } from './puzzle';
import { atBest } from './region';
import { Solver } from './solver';
import { countOf, startingStock } from './stock';
import { byBypass, LIMITS } from './verdict';
import { walkSteps, type Bypassed } from './walk';

/** Where the party is stopped. */
export type Stop =
  | ({ kind: 'lock'; move: Move } & Bypassed)
  | {
      kind: 'trial';
      move: Move;
      /** The first of so many `failures`. */
      trial: TrialDemand;
      failures: number;
      /** Only getting home fails. */
      homeward: boolean;
      /** What it asks for can be fetched, but not by a party that goes on to finish. */
      withinReach: boolean;
    }
  | { kind: 'no-way-in' }
  | { kind: 'cut-off'; goal: FrameId }
  | { kind: 'stranded'; place: Place }
  | { kind: 'either-or'; goals: [FrameId, FrameId] };

/** Where no test is to blame, the ways alone are. */
function* stopInWays(puzzle: Puzzle): Steps<Stop | undefined> {
  const { graph, zoneOf } = puzzle;
  const reached = zonesBeyond(puzzle, graph.origin);
  const leadsHome = zonesBefore(puzzle, graph.outside);
  const placesOf = ({ places }: Token): Place[] =>
    places.filter((place) => reached.has(zoneOf(place)));
  const [first] = puzzle.movesFrom(graph.origin);
  if (!first) return { kind: 'no-way-in' };

  const goals: { id: FrameId; place: Place; onward: number }[] = [];
  for (const goal of puzzle.goals) {
    const [[id], [place]] = [idsOf('frames', [goal.id]), placesOf(goal)];
    if (!id || (!place && goal.kind !== 'goal')) return { kind: 'no-way-in' };
    if (!place) return { kind: 'cut-off', goal: id };
    goals.push({ id, place, onward: 0 });
  }
  for (const places of puzzle.goals.length > 0 ? puzzle.goals.map(placesOf) : [[first.to]]) {
    const [place] = places;
    if (place && !places.some((one) => leadsHome.has(zoneOf(one))))
      return { kind: 'stranded', place };
  }
  for (const goal of goals) {
    goal.onward = zonesBeyond(puzzle, goal.place).size;
    yield;
  }
  // A walk through them all would have to take them in this order.
  goals.sort((a, b) => b.onward - a.onward);
  for (const [index, goal] of goals.entries()) {
    const next = goals[index + 1];
    if (next && !zonesBeyond(puzzle, goal.place).has(zoneOf(next.place)))
      return { kind: 'either-or', goals: [goal.id, next.id] };
    yield;
  }
  return undefined;
}

/** Why not even bypasses will do. Absent only where finding out is past the limit. */
export function* deadEndSteps(puzzle: Puzzle): Steps<Stop | undefined> {
  const { origin } = puzzle.graph;
  const [stock, effort] = [startingStock(puzzle), new Effort(LIMITS.detail)];
  const everything = new Set(puzzle.demands);
  const legs = yield* new Solver(puzzle, everything).solve(origin, stock, effort);
  if (typeof legs === 'string') return yield* stopInWays(puzzle);

  const planner = new Planner(puzzle, legs, everything);
  // The later tests are spared first, so that the blame falls on the one that is met first.
  const failed = yield* planner.spareDemands(nearestFirst(puzzle).filter(isTrial).reverse());
  const walk = yield* walkSteps(puzzle, planner.plan.legs, planner.plan.waived);
  const stride = walk.find((each) => each.failed);
  if (!stride?.failed) return undefined;
  const homeward = yield* new Solver(puzzle, byBypass(puzzle), false).wins(origin, stock, effort);
  const best = atBest(puzzle, puzzle.zoneOf(origin), stock, byBypass(puzzle), effort);
  return {
    kind: 'trial',
    move: stride.move,
    trial: stride.failed,
    failures: failed.size,
    homeward,
    withinReach: countOf(best.stock, stride.failed.token) > 0,
  };
}

import { memoise } from '../../base/memoise';
import type { Place } from '../graph';
import { oncePerMap, type Steps } from '../steps';
import { puzzleSteps } from './build-puzzle';
import { Effort } from './effort';
import { isLock, isTrial, type Demand, type Puzzle, type Waived } from './puzzle';
import { Solver, type Answer } from './solver';
import { startingStock, type Stock } from './stock';

/** With no bypass; only by bypassing a lock; not even so; or the search met its limit. */
export type Verdict = 'yes' | 'by-bypass' | 'no' | 'unknown';

/** How many things the search may look at, for the verdict and for each thing said about it. */
export const LIMITS = { verdict: 6_000_000, detail: 2_000_000 };

/** Any party may notice what is hidden, and let itself be thrown. */
export const byKeys = memoise(
  ({ demands }: Puzzle): Waived =>
    new Set(demands.filter((demand) => !isLock(demand) && !isTrial(demand))),
);

export const byBypass = memoise(
  ({ demands }: Puzzle): Waived => new Set(demands.filter((demand) => !isTrial(demand))),
);

export interface Ruling {
  verdict: Verdict;
  /** The plan that was found, for a verdict that has one. */
  answer: Answer;
}

/** Asks with keys alone and then with bypasses, as often as needed, of one puzzle. */
export class Judge {
  readonly keys: Solver;
  readonly bypass: Solver;

  /** `opened` are locks that stand open. */
  constructor(puzzle: Puzzle, opened: readonly Demand[] = []) {
    this.keys = new Solver(puzzle, new Set([...byKeys(puzzle), ...opened]));
    this.bypass = new Solver(puzzle, byBypass(puzzle));
  }

  *rule(place: Place, stock: Stock, limit: number): Steps<Ruling> {
    const fair = yield* this.keys.solve(place, stock, new Effort(limit));
    if (typeof fair !== 'string') return { verdict: 'yes', answer: fair };
    const answer = yield* this.bypass.solve(place, stock, new Effort(limit / 2));
    if (answer === 'lost') return { verdict: 'no', answer };
    if (answer === 'unknown' || fair === 'unknown')
      return { verdict: 'unknown', answer: 'unknown' };
    return { verdict: 'by-bypass', answer };
  }
}

/** Whether one party can get in, visit every goal and get home. */
export const rulingSteps = oncePerMap(function* (map): Steps<Ruling> {
  const puzzle = yield* puzzleSteps(map);
  return yield* new Judge(puzzle).rule(puzzle.graph.origin, startingStock(puzzle), LIMITS.verdict);
});

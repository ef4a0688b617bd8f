import TinyQueue from 'tinyqueue';
import type { Place } from '../graph';
import type { Steps } from '../steps';
import { isLock, type Move, type Puzzle, type Waived } from './puzzle';
import { isMomentous } from './region';
import type { Leg } from './solver';
import { countOf, isFree, takingAt, UNTAKEN, type Stock } from './stock';

/** With more errands in one leg, they are run just as the search found them. */
const MOST_REARRANGED = 12;
const NOT_LET_OFF: Waived = new Set();
const COST = { step: 1, soulstealing: 10, bypass: 10_000 };

function costOf(move: Move, stock: Stock): number {
  let cost = COST.step;
  for (const demand of move.demands) {
    if (!isLock(demand)) continue;
    if (demand.gate.soulCost) cost += COST.soulstealing;
    if (!isFree({ ...move, demands: [demand] }, stock, NOT_LET_OFF)) cost += COST.bypass;
  }
  return cost;
}

/** The shortest way that spends nothing and leaves nothing to regret. */
function wayTo(
  puzzle: Puzzle,
  from: Place,
  isEnd: (place: Place) => boolean,
  stock: Stock,
  waived: Waived,
): Move[] | undefined {
  const best = new Map<Place, { cost: number; move?: Move }>([[from, { cost: 0 }]]);
  const queue = new TinyQueue([{ place: from, cost: 0 }], (a, b) => a.cost - b.cost);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (isEnd(visit.place)) {
      const moves: Move[] = [];
      for (let move = best.get(visit.place)?.move; move; move = best.get(move.from)?.move) {
        moves.push(move);
      }
      return moves.reverse();
    }
    for (const move of puzzle.movesFrom(visit.place)) {
      if (!isFree(move, stock, waived) || isMomentous(move, puzzle.zoneOf(move.to), stock))
        continue;
      const cost = visit.cost + costOf(move, stock);
      if (cost >= (best.get(move.to)?.cost ?? Infinity)) continue;
      best.set(move.to, { cost, move });
      queue.push({ place: move.to, cost });
    }
  }
  return undefined;
}

/** The moves that fetch all that a leg takes and then go to `end`, with nothing spent. */
export function* errandSteps(
  puzzle: Puzzle,
  start: { place: Place; stock: Stock },
  { taken }: Leg,
  end: Place,
  waived: Waived,
): Steps<Move[]> {
  function* run(errands: Leg['taken']): Steps<Move[] | undefined> {
    let { place, stock } = start;
    const moves: Move[] = [];
    function goTo(isThere: (place: Place) => boolean): boolean {
      const way = wayTo(puzzle, place, isThere, stock, waived);
      for (const move of way ?? []) {
        moves.push(move);
        place = move.to;
        stock = takingAt(puzzle, stock, place);
      }
      return way !== undefined;
    }
    for (const { token, zone } of errands) {
      if (countOf(stock, token) !== UNTAKEN) continue;
      if (!goTo((each) => puzzle.zoneOf(each) === zone && puzzle.tokensAt(each).includes(token)))
        return undefined;
      yield;
    }
    const hasAll = (): boolean => taken.every(({ token }) => countOf(stock, token) !== UNTAKEN);
    return goTo((each) => each === end) && hasAll() ? moves : undefined;
  }

  let best = yield* run(taken);
  if (!best) throw new Error('A region of the proof cannot be crossed.');
  // What lies on the way to something else needs no trip of its own.
  let errands = taken;
  for (const errand of taken.length <= MOST_REARRANGED ? taken : []) {
    const others = errands.filter((each) => each !== errand);
    const moves = yield* run(others);
    if (moves && moves.length <= best.length) [best, errands] = [moves, others];
  }
  return best;
}

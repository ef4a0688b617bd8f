import type { Place } from '../graph';
import { oncePerMap, type Steps } from '../steps';
import { puzzleSteps } from './build-puzzle';
import { Effort } from './effort';
import { Explainer, type Trap } from './explain-trap';
import type { Move, Puzzle } from './puzzle';
import { riskyMoveSteps } from './risky-moves';
import { Solver } from './solver';
import { countOf, paymentsFor, startingStock, stockAfter, UNTAKEN } from './stock';
import type { Payment, Stock } from './stock';
import { byKeys, Judge, LIMITS, rulingSteps } from './verdict';

export interface Traps {
  found: Trap[];
  /** False where the search met its limit, so that there may be more. */
  complete: boolean;
}

/** All the parties that hold the same, by where they have been seen to stand. */
interface Holding {
  stock: Stock;
  places: Set<Place>;
}

type Party = [Holding, Place];

interface Fall {
  move: Move;
  payment: Payment;
  after: Stock;
}

/**
 * Follows every party that can still finish, until each risky move is seen to ruin one. A party is
 * followed all over the map before others are, and first those that have just found or spent something new, so
 * that the likely traps are found long before the limit.
 */
function* fallSteps(puzzle: Puzzle): Steps<{ falls: Fall[]; complete: boolean }> {
  const waived = byKeys(puzzle);
  const solver = new Solver(puzzle, waived);
  const risky = yield* riskyMoveSteps(puzzle, waived, solver, new Effort(LIMITS.detail));
  const unsettled = new Set(risky);
  const effort = new Effort(LIMITS.detail);
  const falls: Fall[] = [];
  const holdings = new Map<string, Holding>();
  const events = new Set<string>();
  const start = { stock: startingStock(puzzle), places: new Set<Place>() };
  const soon: Party[] = [[start, puzzle.graph.origin]];
  const later: Party[] = [];
  let isThorough = true;

  function holdingOf(stock: Stock): Holding {
    const name = stock.join();
    const holding = holdings.get(name) ?? { stock, places: new Set() };
    holdings.set(name, holding);
    effort.spend(20 + stock.length);
    return holding;
  }

  /** Whether this is the first party to take a token, or to be left with so many uses by this move. */
  function noteNews(move: Move, { spent }: Payment, before: Stock): boolean {
    const known = events.size;
    for (const token of puzzle.tokensAt(move.to)) {
      if (countOf(before, token) === UNTAKEN) events.add(token.id);
    }
    for (const token of spent) {
      events.add(`${move.via} ${move.to.index} ${token.id} ${Math.min(countOf(before, token), 4)}`);
    }
    return events.size > known;
  }

  function* sweep(first: Party): Steps<void> {
    const swept = new Set([first[1]]);
    const parties = [first];
    for (const [holding, place] of parties) {
      if (effort.wantsPause()) yield;
      if (effort.isSpent || unsettled.size === 0) return;
      for (const move of puzzle.movesFrom(place)) {
        if (move.to === puzzle.graph.outside) continue;
        const payments = paymentsFor(move, holding.stock, waived);
        isThorough &&= payments !== undefined;
        effort.spend(3 + 6 * move.demands.length);
        for (const payment of payments ?? []) {
          const after = stockAfter(puzzle, holding.stock, move, payment);
          const next = after === holding.stock ? holding : holdingOf(after);
          if (next.places.has(move.to)) continue;
          const answer = risky.has(move) && (yield* solver.solve(move.to, after, effort));
          if (answer === 'lost' && unsettled.delete(move)) falls.push({ move, payment, after });
          isThorough &&= answer !== 'unknown';
          if (typeof answer === 'string') continue;

          next.places.add(move.to);
          const isNews = next !== holding && noteNews(move, payment, holding.stock);
          const queue = isNews ? soon : swept.has(move.to) ? later : parties;
          if (queue === parties) swept.add(move.to);
          queue.push([next, move.to]);
        }
      }
    }
  }

  let [nextSoon, nextLater] = [0, 0];
  while (unsettled.size > 0 && !effort.isSpent) {
    const party = nextSoon < soon.length ? soon[nextSoon++] : later[nextLater++];
    if (!party) return { falls, complete: isThorough };
    yield* sweep(party);
  }
  return { falls, complete: unsettled.size === 0 };
}

/** The moves after which a party that could finish with no bypass no longer can. */
export const trapSteps = oncePerMap(function* (map): Steps<Traps> {
  if ((yield* rulingSteps(map)).verdict !== 'yes') return { found: [], complete: true };
  const puzzle = yield* puzzleSteps(map);
  const { falls, complete } = yield* fallSteps(puzzle);
  const [{ keys, bypass }, effort] = [new Judge(puzzle), new Effort(LIMITS.detail)];
  const [fair, forced] = [new Explainer(keys, effort), new Explainer(bypass, effort)];
  const found: Trap[] = [];
  for (const { move, payment, after } of falls) {
    // With no verdict on a bypass, the words must leave room for one.
    const bypassSaves = (yield* bypass.solve(move.to, after, effort)) !== 'lost';
    const lost = yield* (bypassSaves ? fair : forced).lostFrom(move.to, after);
    found.push({ move, ...(yield* fair.explain(move, payment.spent, after)), lost, bypassSaves });
  }
  return { found, complete };
});

import TinyQueue from 'tinyqueue';
import type { Place } from '../graph';
import { oncePerMap, type Steps } from '../steps';
import { puzzleSteps } from './build-puzzle';
import { Effort } from './effort';
import { Explainer, type Trap } from './explain-trap';
import type { Move, Puzzle } from './puzzle';
import { riskyMoveSteps } from './risky-moves';
import { Solver } from './solver';
import { countOf, nameOfStock, paymentsFor, startingStock, stockAfter, UNTAKEN } from './stock';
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

interface Party {
  holding: Holding;
  place: Place;
  /** Where the parties that set out with it have been. Only the first to get there is followed at once. */
  swept: Set<Place> | undefined;
  /** Moves since it did what no party had done. */
  stale: number;
  order: number;
}

interface Fall {
  move: Move;
  payment: Payment;
  after: Stock;
}

/**
 * Follows every party that can still finish, until each risky move is seen to ruin one. Those that have
 * just found, spent or reached something new go first, so the likely traps are found long before the limit.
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
  const visited = new Uint8Array(puzzle.graph.places.length);
  const soon = new TinyQueue<Party>([], (a, b) => a.stale - b.stale || a.order - b.order);
  const later: Party[] = [];
  let order = 0;
  let isThorough = true;

  function holdingOf(stock: Stock): Holding {
    const name = nameOfStock(stock);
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

  const start = { stock: startingStock(puzzle), places: new Set<Place>() };
  soon.push({ holding: start, place: puzzle.graph.origin, swept: undefined, stale: 0, order });
  for (let nextLater = 0; unsettled.size > 0 && !effort.isSpent;) {
    const party = soon.pop() ?? later[nextLater++];
    if (!party) return { falls, complete: isThorough };
    if (effort.wantsPause()) yield;
    const { holding, place, swept = new Set([place]) } = party;
    for (const move of puzzle.movesFrom(place)) {
      const { to } = move;
      if (to === puzzle.graph.outside) continue;
      const payments = paymentsFor(move, holding.stock, waived);
      isThorough &&= payments !== undefined;
      effort.spend(3 + 6 * move.demands.length);
      for (const payment of payments ?? []) {
        const after = stockAfter(puzzle, holding.stock, move, payment);
        const next = after === holding.stock ? holding : holdingOf(after);
        if (next.places.has(to)) continue;
        const answer = risky.has(move) && (yield* solver.solve(to, after, effort));
        if (answer === 'lost' && unsettled.delete(move)) falls.push({ move, payment, after });
        isThorough &&= answer !== 'unknown';
        if (typeof answer === 'string') continue;

        next.places.add(to);
        const isNews = next !== holding && noteNews(move, payment, holding.stock);
        const onward: Party = {
          holding: next,
          place: to,
          swept: undefined,
          stale: 0,
          order: ++order,
        };
        if (isNews) soon.push(onward);
        else if (swept.has(to)) later.push(onward);
        else {
          onward.swept = swept.add(to);
          onward.stale = visited[to.index] ? party.stale + 1 : 0;
          soon.push(onward);
        }
        visited[to.index] = 1;
      }
    }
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

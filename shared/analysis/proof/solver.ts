import TinyQueue from 'tinyqueue';
import type { Place } from '../graph';
import type { Steps } from '../steps';
import { deadEndsOf } from './dead-ends';
import type { Effort } from './effort';
import { spendsShunned, type Move, type Puzzle, type Waived } from './puzzle';
import { atBest, isMomentous, regionAround, type Region } from './region';
import { countOf, isConceivable, paymentsFor, stockAfter, UNTAKEN } from './stock';
import type { Payment, Stock } from './stock';

/** Fetch these, then make a move that cannot simply be taken back. */
export interface Leg {
  taken: Region['taken'];
  move: Move;
  payment: Payment;
}

export type Answer = Leg[] | 'lost' | 'unknown';

interface Branch {
  place: Place;
  /** Before the leg's move. */
  stock: Stock;
  leg: Leg | undefined;
  before: Branch | undefined;
  progress: number;
  depth: number;
}

/** What keeping a branch or a state costs beside looking at a move, which also bounds the memory. */
const COST_OF_KEEPING = 12;

/** Stocks, by all that must be the same for one of them to be plainly as good as another. */
type Shelves = Map<string, Stock[]>;

function legsTo(last: Branch): Leg[] {
  const legs: Leg[] = [];
  for (let branch: Branch | undefined = last; branch?.leg; branch = branch.before) {
    legs.push(branch.leg);
  }
  return legs.reverse();
}

/** Searches the party's states, and remembers which are lost for the next question. */
export class Solver {
  readonly puzzle: Puzzle;
  readonly waived: Waived;
  readonly #mustGetHome: boolean;
  readonly #lost: Shelves = new Map();

  constructor(puzzle: Puzzle, waived: Waived, mustGetHome = true) {
    this.puzzle = puzzle;
    this.waived = waived;
    this.#mustGetHome = mustGetHome;
  }

  /** A way to visit every goal that the stock lacks, and get home. */
  *solve(place: Place, stock: Stock, effort: Effort): Steps<Answer> {
    const [puzzle, waived] = [this.puzzle, this.waived];
    const { outside } = puzzle.graph;
    const end = this.#mustGetHome ? puzzle.zoneOf(outside) : undefined;
    const hasGoals = (held: Pick<Region, 'stock'>): boolean =>
      puzzle.goals.every((goal) => countOf(held.stock, goal) > 0);
    const seen: Shelves = new Map();
    const queue = new TinyQueue<Branch>(
      [{ place, stock, leg: undefined, before: undefined, progress: 0, depth: 0 }],
      (a, b) => b.progress - a.progress || a.depth - b.depth,
    );

    for (let branch = queue.pop(); branch; branch = queue.pop()) {
      if (effort.isSpent) return 'unknown';
      if (effort.wantsPause()) yield;
      const { leg } = branch;
      const held = leg ? stockAfter(puzzle, branch.stock, leg.move, leg.payment) : branch.stock;
      const zone = puzzle.zoneOf(branch.place);
      const region = regionAround(puzzle, zone, held, waived, effort);
      if (effort.wantsPause()) yield;
      const isDone = hasGoals(region);
      if (isDone && !end) return legsTo(branch);
      if (!this.#isNew(region, seen, effort)) continue;

      const onward = this.#legsFrom(region, effort);
      if (!onward) return 'unknown';
      const home = onward.filter(({ move }) => move.to === outside);
      const last = isDone && (home.find(({ payment }) => payment.bypassed.length === 0) ?? home[0]);
      if (last) return [...legsTo(branch), last];
      const ways = onward.length - home.length;
      const best = ways > 1 && atBest(puzzle, zone, region.stock, waived, effort);
      if (best && !(hasGoals(best) && (!end || best.has(end)))) continue;

      const progress = region.stock.reduce((sum, count) => sum + Number(count !== UNTAKEN), 0);
      for (const next of onward) {
        if (next.move.to === outside) continue;
        const depth = branch.depth + 1;
        const { stock } = region;
        queue.push({ place: next.move.to, stock, leg: next, before: branch, progress, depth });
      }
      effort.spend(COST_OF_KEEPING * (ways + 1) + (region.stock.length >> 1));
    }
    for (const [shelf, stocks] of seen) {
      this.#lost.set(shelf, stocks.concat(this.#lost.get(shelf) ?? []));
    }
    return 'lost';
  }

  *wins(place: Place, stock: Stock, effort: Effort): Steps<boolean> {
    return typeof (yield* this.solve(place, stock, effort)) !== 'string';
  }

  /** Absent where there are too many to list. */
  #legsFrom(region: Region, effort: Effort): Leg[] | undefined {
    const { stock, taken } = region;
    const legs: Leg[] = [];
    for (const { exits } of region.zones) {
      effort.spend(exits.length);
      for (const move of exits) {
        const to = this.puzzle.zoneOf(move.to);
        const staysWithin = region.has(to) && !isMomentous(move, to, stock);
        // Within a region, the only reason to pay is to be rid of something.
        if (staysWithin && !spendsShunned(move)) continue;
        if (!isConceivable(move, stock, this.waived)) continue;
        const payments = paymentsFor(move, stock, this.waived);
        if (!payments) return undefined;
        effort.spend(COST_OF_KEEPING * payments.length);
        for (const payment of payments) {
          if (!staysWithin || payment.spent.length > 0) legs.push({ taken, move, payment });
        }
      }
    }
    if (!legs.some(({ payment }) => payment.spent.length > 0)) return legs;
    const deadEnds = deadEndsOf(this.puzzle);
    const isInside = region.zones.every((zone) => deadEnds.has(zone));
    return legs.filter(({ move }) => isInside || !deadEnds.has(this.puzzle.zoneOf(move.to)));
  }

  /** Shelves a state, unless one as good in every way has been tried. */
  #isNew({ zones, stock }: Region, seen: Shelves, effort: Effort): boolean {
    let shelf = String(zones.reduce((least, { index }) => Math.min(least, index), Infinity));
    let bits = 1;
    for (const token of this.puzzle.tokens) {
      const count = countOf(stock, token);
      if (token.shunned) shelf += ` ${count} `;
      bits = (bits << 1) | Number(count === UNTAKEN);
      if (bits < 0x4000) continue;
      shelf += String.fromCharCode(bits);
      bits = 1;
    }
    shelf += String.fromCharCode(bits);
    const isAsGood = (other: Stock): boolean =>
      stock.every((count, index) => count <= (other[index] ?? 0));
    const [tried, lost] = [seen.get(shelf) ?? [], this.#lost.get(shelf) ?? []];
    effort.spend(1 + (((tried.length + lost.length + 1) * (stock.length + 8)) >> 3));
    if (tried.some(isAsGood) || lost.some(isAsGood)) return false;
    tried.push(stock);
    seen.set(shelf, tried);
    return true;
  }
}

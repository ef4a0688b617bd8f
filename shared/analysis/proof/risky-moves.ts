import { groupBy } from '../../base/group-by';
import type { Place } from '../graph';
import { forEachInSteps, type Steps } from '../steps';
import { spread } from '../walks';
import type { Effort } from './effort';
import { isLock, isTrial, keysSpentBy, tokensAskedBy } from './puzzle';
import type { Demand, Move, Puzzle, Token, Waived } from './puzzle';
import { atBest, regionAround } from './region';
import type { Solver } from './solver';
import { GONE, IN_DOUBT, isConceivable, startingStock, UNTAKEN, type Stock } from './stock';

/** So few moves are quicker to look through than to index. */
const FEW = 8;

function maySpend({ demands }: Move): boolean {
  return demands.some(
    (demand) => isLock(demand) && tokensAskedBy(demand).some(({ spendable }) => spendable),
  );
}

function areAlike<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): boolean {
  if (a === b) return true;
  return a.length === b.length && a.every((each, at) => b[at] !== undefined && same(each, b[at]));
}

/** Whether a party that has met some demands is sure to meet another, as at the two sides of one door. */
function isCovered(demand: Demand, met: readonly Demand[]): boolean {
  if (isTrial(demand))
    return met.some(
      (one) => isTrial(one) && one.kind === demand.kind && one.token === demand.token,
    );
  if (!isLock(demand) || demand.needs?.length === 0) return true;
  const { needs } = demand;
  const asksTheSame = (one: Demand): boolean =>
    isLock(one) &&
    !!one.needs &&
    !!needs &&
    areAlike(needs, one.needs, (a, b) => areAlike(a, b, Object.is));
  return met.some(asksTheSame);
}

/** What is known of every party in a place, as one bit for each token. */
interface Known {
  /** It has taken these. */
  taken: bigint;
  /** It may have spent these. */
  worn: bigint;
}

function bitsOf(tokens: readonly Token[]): bigint {
  return tokens.reduce((bits, { index }) => bits | (1n << BigInt(index)), 0n);
}

function knownAfter(puzzle: Puzzle, before: Known, move: Move): Known {
  const { demands, to, grants } = move;
  const needed = demands.flatMap((demand) => {
    if (isLock(demand)) return demand.needs?.filter((keys) => keys.length === 1).flat() ?? [];
    return demand.kind === 'holds' ? [demand.token] : [];
  });
  const taken = [...needed, ...puzzle.tokensAt(to), ...(grants ? [grants] : [])];
  if (taken.length + demands.length === 0) return before;
  return { taken: before.taken | bitsOf(taken), worn: before.worn | bitsOf(keysSpentBy(move)) };
}

/** For each place that might be reached with no bypass. */
function* knownSteps(
  puzzle: Puzzle,
  isPossible: (move: Move) => boolean,
): Steps<Map<Place, Known>> {
  const taken = bitsOf(puzzle.tokens.filter((token) => token.brought));
  const known = new Map([[puzzle.graph.origin, { taken, worn: 0n }]]);
  const changed = new Map(known);
  yield* forEachInSteps(changed, ([place, before]) => {
    changed.delete(place);
    for (const move of puzzle.movesFrom(place)) {
      if (!isPossible(move)) continue;
      const [old, after] = [known.get(move.to), knownAfter(puzzle, before, move)];
      const now = old ? { taken: old.taken & after.taken, worn: old.worn | after.worn } : after;
      if (now.taken === old?.taken && now.worn === old.worn) continue;
      known.set(move.to, now);
      changed.set(move.to, now);
    }
  });
  return known;
}

/** No party of which this much is known is worse off than one with this stock. */
function leastStock({ tokens }: Puzzle, known: Known): Stock {
  const [taken, worn] = [known.taken.toString(2), known.worn.toString(2)];
  const counts = tokens.map(({ index, uses, shunned }) => {
    if (worn.at(-1 - index) === '1') return shunned ? IN_DOUBT : GONE;
    if (taken.at(-1 - index) === '1') return uses;
    return shunned ? IN_DOUBT : UNTAKEN;
  });
  return new Int32Array(counts);
}

/** The moves that are not sure to be safe: after the others, the worst-off party can turn back or finish. */
export function* riskyMoveSteps(
  puzzle: Puzzle,
  waived: Waived,
  solver: Solver,
  effort: Effort,
): Steps<Set<Move>> {
  const { zoneOf, graph } = puzzle;
  const best = atBest(puzzle, zoneOf(graph.origin), startingStock(puzzle), waived, effort);
  const mayBeMade = (move: Move): boolean =>
    best.has(zoneOf(move.from)) && isConceivable(move, best.stock, waived);
  const leadsHome = spread([zoneOf(graph.outside)], ({ entrances }) =>
    entrances.filter(mayBeMade).map(({ from }) => zoneOf(from)),
  );
  // A party that is lost already can fall into no trap.
  const isPossible = (move: Move): boolean => leadsHome.has(zoneOf(move.from)) && mayBeMade(move);
  const changesNothing = (move: Move): boolean => !maySpend(move) && !zoneOf(move.to).wary;
  const doubtful: Move[] = [];
  yield* forEachInSteps(puzzle.zones, ({ exits, entrances }) => {
    const backBy = entrances.length > FEW ? groupBy(entrances, ({ from }) => [from]) : undefined;
    for (const move of exits) {
      if (move.to === graph.outside || !isPossible(move)) continue;
      const undoes = ({ from, to, demands }: Move): boolean =>
        from === move.to &&
        to === move.from &&
        demands.every((demand) => isCovered(demand, move.demands));
      const isUndone =
        zoneOf(move.from) === zoneOf(move.to) ||
        (backBy ? backBy.get(move.to) : entrances)?.some(undoes);
      if (!isUndone || !changesNothing(move)) doubtful.push(move);
    }
  });
  // With one way in, a party that can finish has taken it.
  const waysIn = puzzle.movesFrom(graph.origin);
  const isOnlyStart = (move: Move): boolean =>
    waysIn.length === 1 && move === waysIn[0] && !maySpend(move);
  if (doubtful.every(isOnlyStart)) return new Set();

  const known = yield* knownSteps(puzzle, isPossible);
  const risky = new Set<Move>();
  for (const move of doubtful) {
    const before = known.get(move.from);
    if (!before || isOnlyStart(move)) continue;
    if (!effort.isSpent) {
      const stock = leastStock(puzzle, knownAfter(puzzle, before, move));
      effort.spend(stock.length);
      const region =
        changesNothing(move) && regionAround(puzzle, zoneOf(move.to), stock, waived, effort);
      if (region && region.has(zoneOf(move.from))) continue;
      if (yield* solver.wins(move.to, stock, effort)) continue;
    }
    risky.add(move);
  }
  return risky;
}

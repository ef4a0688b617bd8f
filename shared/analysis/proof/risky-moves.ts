import { groupBy } from '../../base/group-by';
import type { Place } from '../graph';
import { forEachInSteps, type Steps } from '../steps';
import type { Effort } from './effort';
import { isLock, isTrial, tokensAskedBy } from './puzzle';
import type { Demand, Move, Puzzle, Token, Waived } from './puzzle';
import { regionAround } from './region';
import type { Solver } from './solver';
import { GONE, IN_DOUBT, UNTAKEN, type Stock } from './stock';

function maySpend({ demands }: Move): boolean {
  return demands.some((demand) => isLock(demand) && tokensAskedBy(demand).some(({ spendable }) => spendable));
}

/** What it asks for, as text, so that the two sides of one door can be seen to ask the same. */
function asked(demand: Demand): string | undefined {
  if (isTrial(demand)) return `${demand.kind} ${demand.token.index}`;
  if (!isLock(demand) || demand.needs?.length === 0) return undefined;
  return demand.needs?.map((keys) => keys.map(({ index }) => index).join()).join(' ') ?? 'a bypass';
}

function bitsOf(tokens: readonly Token[]): bigint {
  return tokens.reduce((bits, { index, spendable }) => (spendable ? bits : bits | (1n << BigInt(index))), 0n);
}

/** The lasting tokens that any party must have once it has made a move. */
function provenBy(puzzle: Puzzle, { demands, to, grants }: Move): bigint {
  const needed = demands.flatMap((demand) => {
    if (isLock(demand)) return demand.needs?.filter((keys) => keys.length === 1).flat() ?? [];
    return demand.kind === 'holds' ? [demand.token] : [];
  });
  return bitsOf([...needed, ...puzzle.tokensAt(to), ...(grants ? [grants] : [])]);
}

function isPossible({ demands }: Move): boolean {
  return demands.every((demand) => !isLock(demand) || demand.needs?.every((keys) => keys.length > 0));
}

/** For each place that can be reached with no bypass, the lasting tokens that every party there has. */
function* certainSteps(puzzle: Puzzle, effort: Effort): Steps<Map<Place, bigint>> {
  const brought = bitsOf(puzzle.tokens.filter((token) => token.brought));
  const certain = new Map([[puzzle.graph.origin, brought]]);
  const changed = new Set(certain.keys());
  for (const place of changed) {
    changed.delete(place);
    for (const move of puzzle.movesFrom(place)) {
      if (!isPossible(move)) continue;
      const known = certain.get(move.to);
      const held = (certain.get(place) ?? 0n) | provenBy(puzzle, move);
      const now = known === undefined ? held : known & held;
      if (now === known) continue;
      certain.set(move.to, now);
      changed.add(move.to);
    }
    effort.spend(4);
    if (effort.wantsPause()) yield;
  }
  return certain;
}

/** No party that is sure to have these is worse off than one with this stock. */
function leastStock({ tokens }: Puzzle, certain: bigint): Stock {
  const bits = certain.toString(2);
  return Int32Array.from(tokens, ({ index, spendable, shunned, kind }) => {
    if (bits[bits.length - 1 - index] === '1') return 1;
    if (shunned) return IN_DOUBT;
    return spendable || kind === 'body' ? GONE : UNTAKEN;
  });
}

/** The moves that are not sure to be safe: after the others, the worst-off party can turn back or finish. */
export function* riskyMoveSteps(
  puzzle: Puzzle,
  waived: Waived,
  solver: Solver,
  effort: Effort,
): Steps<Set<Move>> {
  const { zoneOf, graph } = puzzle;
  const changesNothing = (move: Move): boolean => !maySpend(move) && !zoneOf(move.to).wary;
  const doubtful: Move[] = [];
  yield* forEachInSteps(puzzle.zones, ({ exits, entrances }) => {
    const backBy = groupBy(entrances, ({ from }) => [from]);
    for (const move of exits) {
      if (move.to === graph.outside || !isPossible(move)) continue;
      const paid = new Set([undefined, ...move.demands.map(asked)]);
      const undoes = (back: Move): boolean =>
        back.to === move.from && back.demands.every((demand) => paid.has(asked(demand)));
      const isUndone = zoneOf(move.from) === zoneOf(move.to) || backBy.get(move.to)?.some(undoes);
      if (!isUndone || !changesNothing(move)) doubtful.push(move);
    }
  });
  // With one way in, a party that can finish has taken it.
  const waysIn = puzzle.movesFrom(graph.origin);
  const isOnlyStart = (move: Move): boolean => waysIn.length === 1 && move === waysIn[0] && !maySpend(move);
  if (doubtful.every(isOnlyStart)) return new Set();

  const certain = yield* certainSteps(puzzle, effort);
  const risky = new Set<Move>();
  for (const move of doubtful) {
    const held = certain.get(move.from);
    if (held === undefined || isOnlyStart(move)) continue;
    if (!effort.isSpent) {
      const stock = leastStock(puzzle, held | provenBy(puzzle, move));
      effort.spend(stock.length);
      const region = changesNothing(move) && regionAround(puzzle, zoneOf(move.to), stock, waived, effort);
      if (region && region.has(zoneOf(move.from))) continue;
      if (yield* solver.wins(move.to, stock, effort)) continue;
    }
    risky.add(move);
  }
  return risky;
}

import type { FrameId, ItemId, KeyId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { LockOwner } from '../../rules/gates';
import type { Place } from '../graph';
import { forEachInSteps, oncePerMap, type Steps } from '../steps';
import { puzzleSteps } from './build-puzzle';
import { Effort } from './effort';
import { provenWalkSteps } from './proof';
import { isLock, isTrial, type Move, type Puzzle, type Token } from './puzzle';
import { Solver } from './solver';
import { startingStock, without } from './stock';
import { byKeys, LIMITS, rulingSteps } from './verdict';
import { thingsUsedOn } from './walk';

/** A key, an item that is tested for, or a goal. */
export interface ChartEntry {
  id: KeyId | ItemId | FrameId;
  /** The entries that open the first way to it, in the order in which they are found. */
  after: ChartEntry[];
  /** A lock on that way has to be bypassed. */
  bypass: boolean;
  /** Whether a party can finish without it. Absent for a goal, and where that is not known. */
  optional: boolean | undefined;
}

export interface KeyChart {
  /** Each after all that it comes after. */
  entries: ChartEntry[];
  /** Those that no lock or test asks for, or only a lock that can be walked round. */
  idleKeys: KeyId[];
  /** Those that can be walked round, both ways, with no key and no secret. */
  idleLocks: LockOwner[];
}

/** What the way to a place has needed. */
type Approach = Pick<ChartEntry, 'after' | 'bypass'>;

/** Opens the map as a party would that spends nothing: free ways first, then keys, then bypasses. */
function* entrySteps(puzzle: Puzzle): Steps<Map<Token, ChartEntry>> {
  const entries = new Map<Token, ChartEntry>();
  const ranks = new Map<ChartEntry, number>();
  const approaches = new Map<Place, Approach>();
  const [free, keyed, shut]: [Move[], Move[], Move[]] = [[], [], []];

  function take(token: Token, { after, bypass }: Approach): void {
    if (entries.has(token) || token.kind === 'body' || token.kind === 'inside') return;
    // The other kinds have just these ids.
    const entry = { id: token.id as ChartEntry['id'], after, bypass, optional: undefined };
    entries.set(token, entry);
    ranks.set(entry, ranks.size);
    for (const move of token.moves) if (approaches.has(move.from)) keyed.push(move);
  }

  function arrive(place: Place, approach: Approach): void {
    approaches.set(place, approach);
    for (const token of puzzle.tokensAt(place)) take(token, approach);
    for (const move of puzzle.movesFrom(place)) {
      if (!move.demands.some((demand) => isLock(demand) || isTrial(demand))) free.push(move);
      else for (const queue of [keyed, shut]) queue.push(move);
    }
  }

  function make({ from, to, demands }: Move, mayBypass: boolean): void {
    const approach = approaches.get(from);
    if (!approach || approaches.has(to)) return;
    const used: ChartEntry[] = [];
    let bypass = false;
    for (const demand of demands) {
      const isHeld = demand.kind === 'holds' && demand.token.kind !== 'body';
      const lists = isLock(demand) ? (demand.needs ?? [[]]) : isHeld ? [[demand.token]] : [];
      const keys = lists.map((list) => list.map((key) => entries.get(key)).find(Boolean));
      if (keys.every((key) => key !== undefined)) used.push(...keys);
      else if (mayBypass && isLock(demand)) bypass = true;
      else return;
    }
    // What a key itself comes after goes without saying.
    const implied = new Set(used.flatMap(({ after }) => after));
    const after = [...new Set([...approach.after, ...used])]
      .filter((entry) => !implied.has(entry))
      .sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
    const isSaid = used.some((key) => key.bypass);
    arrive(to, { after, bypass: bypass || (approach.bypass && !isSaid) });
  }

  const start = { after: [], bypass: false };
  for (const token of puzzle.tokens) if (token.brought) take(token, start);
  arrive(puzzle.graph.origin, start);
  const queues = [free, keyed, shut].map((moves) => ({ moves, next: 0 }));
  for (let made = 0; ; made++) {
    const queue = queues.find(({ moves, next }) => next < moves.length);
    const move = queue?.moves[queue.next++];
    if (!move) return entries;
    make(move, queue?.moves === shut);
    if (made % 500 === 0) yield;
  }
}

function* idleSteps(puzzle: Puzzle): Steps<Pick<KeyChart, 'idleKeys' | 'idleLocks'>> {
  const { map, graph, zoneOf } = puzzle;
  const matters = new Map<LockOwner, boolean>();
  const asked = new Set<string | undefined>(
    [...allOf(map, 'nodes'), ...allOf(map, 'frames')].flatMap(({ qualities }) =>
      qualities.map(({ unlessKey }) => unlessKey),
    ),
  );
  yield* forEachInSteps(graph.places.flatMap(puzzle.movesFrom), ({ from, to, demands }) => {
    const bars = zoneOf(from) !== zoneOf(to);
    for (const demand of demands) {
      if (isTrial(demand)) asked.add(demand.token.id);
      if (!isLock(demand)) continue;
      for (const { owner } of demand.gate.parts) matters.set(owner, bars || !!matters.get(owner));
      if (bars) for (const key of demand.gate.keys) asked.add(key);
    }
  });
  return {
    idleKeys: allOf(map, 'keys').flatMap(({ id, rumoured }) =>
      rumoured || asked.has(id) ? [] : id,
    ),
    idleLocks: [...matters].flatMap(([owner, does]) => (does ? [] : owner)),
  };
}

function* markOptional(map: AtlasMap, entries: Map<Token, ChartEntry>): Steps<void> {
  const puzzle = yield* puzzleSteps(map);
  const { strides } = yield* provenWalkSteps(map);
  const used = thingsUsedOn(strides);
  const [solver, effort] = [new Solver(puzzle, byKeys(puzzle)), new Effort(LIMITS.verdict)];
  const start = startingStock(puzzle);
  for (const [token, entry] of entries) {
    if (token.kind === 'goal') continue;
    if (!used.has(token.id)) entry.optional = true;
    if (!used.has(token.id) || effort.isSpent) continue;
    const answer = yield* solver.solve(
      puzzle.graph.origin,
      without(start, [token]),
      effort.part(LIMITS.detail),
    );
    if (answer !== 'unknown') entry.optional = answer !== 'lost';
  }
}

/** Which key opens the way to which. */
export const keyChartSteps = oncePerMap(function* (map): Steps<KeyChart> {
  const puzzle = yield* puzzleSteps(map);
  const entries = yield* entrySteps(puzzle);
  const idle = yield* idleSteps(puzzle);
  if ((yield* rulingSteps(map)).verdict === 'yes') yield* markOptional(map, entries);
  const unlisted = new Set<string>(idle.idleKeys);
  return { entries: [...entries.values()].filter(({ id }) => !unlisted.has(id)), ...idle };
});

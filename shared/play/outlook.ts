import type { Place } from '../analysis/graph';
import { puzzleSteps } from '../analysis/proof/build-puzzle';
import { Effort } from '../analysis/proof/effort';
import { Explainer, type Pitfall } from '../analysis/proof/explain-trap';
import { isLock, type Puzzle, type Token } from '../analysis/proof/puzzle';
import { takingAt, UNTAKEN, type Stock } from '../analysis/proof/stock';
import { Judge, LIMITS, type Verdict } from '../analysis/proof/verdict';
import { writeLoss, writePitfall } from '../analysis/proof/wording';
import type { Steps } from '../analysis/steps';
import { isIdOf } from '../model/ids';
import { arrivalFrame } from '../rules/transit';
import { capitalised } from '../text/wording';
import { namesOf } from './characters';
import { siteOf } from './exits';
import {
  copiesLeft,
  groupsOf,
  keysHeldBy,
  siteKey,
  theLiving,
  type Character,
  type PlayState,
} from './state';
import { footingOf } from './ventures/layer-state';

/** The proof, from where one part of the party stands and with what it holds. */
interface Standing {
  puzzle: Puzzle;
  judge: Judge;
  place: Place;
  stock: Stock;
  verdict: Verdict;
}

/** The move waits for this search, so it is a short one. Past it, no warning is given. */
const LIMIT_BEFORE_A_MOVE = 600_000;

const RANKS: Record<Verdict, number> = { yes: 3, 'by-bypass': 2, unknown: 1, no: 0 };

function stockOf({ tokens }: Puzzle, state: PlayState, group: readonly Character[]): Stock {
  const { map, visited, discovered } = state;
  const held = new Set(keysHeldBy(state, group));
  function countOf({ id, places, uses, brought, spendable }: Token): number {
    if (isIdOf('keys', id)) {
      if (held.has(id)) return spendable ? copiesLeft(state, id) : 1;
      return brought ? uses : UNTAKEN;
    }
    if (isIdOf('items', id)) return discovered.has(id) ? 1 : UNTAKEN;
    // The log does not say which vertice they came by, so having been where it delivers must do.
    const vertice = isIdOf('vertices', id) && map.vertices[id];
    const frames = vertice ? [arrivalFrame(vertice)] : places.map(({ frame }) => frame?.id);
    return frames.some((frame) => frame && visited.has(frame)) ? 1 : UNTAKEN;
  }
  return new Int32Array(tokens.map(countOf));
}

function* standingSteps(
  state: PlayState,
  group: readonly Character[],
  limit: number,
): Steps<Standing | undefined> {
  const puzzle = yield* puzzleSteps(state.map);
  const where = footingOf(state, group);
  const place = where ? puzzle.graph.placeOf.get(where) : puzzle.graph.origin;
  if (!place) return undefined;
  const openForGood = new Set(
    [...state.effects.values()].flatMap(({ mark, site, until }) =>
      mark === 'open' && site && until === undefined ? [siteKey(site)] : [],
    ),
  );
  const opened = (openForGood.size > 0 ? puzzle.demands : []).filter(
    (demand) => isLock(demand) && openForGood.has(siteKey(siteOf(demand.passage.way))),
  );
  const judge = new Judge(puzzle, opened);
  const asTheyAre = stockOf(puzzle, state, group);
  let best: Standing | undefined;
  // What lies here is theirs to take or to leave.
  for (const stock of new Set([takingAt(puzzle, asTheyAre, place), asTheyAre])) {
    yield;
    const { verdict } = yield* judge.rule(place, stock, limit);
    if (!best || RANKS[verdict] > RANKS[best.verdict])
      best = { puzzle, judge, place, stock, verdict };
    if (verdict === 'yes') break;
  }
  return best;
}

/** What a group that cannot finish with keys alone is sure to miss. */
function* lossSteps(
  { judge, place, stock, verdict }: Standing,
  limit: number,
): Steps<Pick<Pitfall, 'lost' | 'bypassSaves'>> {
  const bypassSaves = verdict !== 'no';
  const explainer = new Explainer(bypassSaves ? judge.keys : judge.bypass, new Effort(limit));
  return { lost: yield* explainer.lostFrom(place, stock), bypassSaves };
}

export interface Outlook {
  verdict: Verdict;
  /** What is lost, where something is. */
  why: string | undefined;
  hasGoal: boolean;
}

/** Whether a group can still visit the goals that are left, and get home. */
export function* outlookSteps(
  state: PlayState,
  group: readonly Character[],
): Steps<Outlook | undefined> {
  const standing = yield* standingSteps(state, group, LIMITS.verdict);
  if (!standing) return undefined;
  const { puzzle, verdict } = standing;
  const hasGoal = puzzle.goals.some(({ kind }) => kind === 'goal');
  if (verdict === 'yes' || verdict === 'unknown') return { verdict, why: undefined, hasGoal };
  const loss = yield* lossSteps(standing, LIMITS.detail);
  const why = loss.lost && `${capitalised(writeLoss(state.map, loss))}.`;
  return { verdict, why, hasGoal };
}

function* warningSteps(before: PlayState, after: PlayState, group: Character[]): Steps<string[]> {
  const asTheyWere = group.flatMap(({ id }) => before.party.get(id) ?? []);
  const from = asTheyWere[0]?.place;
  if (asTheyWere.length === 0 || from === group[0]?.place) return [];
  const now = yield* standingSteps(after, group, LIMIT_BEFORE_A_MOVE);
  if (!now || now.verdict === 'yes' || now.verdict === 'unknown') return [];
  const together = theLiving(before).filter(({ place }) => place === from);
  const was = yield* standingSteps(before, together, LIMIT_BEFORE_A_MOVE);
  if (!was || was.verdict === 'unknown' || RANKS[was.verdict] <= RANKS[now.verdict]) return [];

  const { puzzle, judge, place, stock } = now;
  const held = new Set<string>(keysHeldBy(before, asTheyWere));
  const spent = puzzle.tokens.filter(
    ({ id }) =>
      isIdOf('keys', id) &&
      held.has(id) &&
      (!after.keys.has(id) || copiesLeft(after, id) < copiesLeft(before, id)),
  );
  const solver = was.verdict === 'yes' ? judge.keys : judge.bypass;
  const explainer = new Explainer(solver, new Effort(LIMIT_BEFORE_A_MOVE));
  const start = (from && puzzle.graph.placeOf.get(from)) ?? puzzle.graph.origin;
  const pitfall = yield* explainer.explain({ from: start, to: place }, spent, stock);
  const who = group.length < together.length ? `Let ${namesOf(group)} go on` : 'Go on';
  const loss = yield* lossSteps(now, LIMIT_BEFORE_A_MOVE);
  return [writePitfall(after.map, who, { ...pitfall, ...loss })];
}

/** For each group that an action moves into a trap, what it loses. */
export function* trapWarningSteps(before: PlayState, after: PlayState): Steps<string[]> {
  const warnings: string[] = [];
  for (const group of groupsOf(after).values())
    warnings.push(...(yield* warningSteps(before, after, group)));
  return warnings;
}

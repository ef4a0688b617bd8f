import { idsOf, type FrameId, type ItemId, type KeyId } from '../../model/ids';
import type { Place } from '../graph';
import type { Steps } from '../steps';
import { spread } from '../walks';
import type { Effort } from './effort';
import { fewest } from './fewest';
import type { Move, Puzzle, Token } from './puzzle';
import { Solver } from './solver';
import { countOf, holding, UNTAKEN, type Stock } from './stock';
import { byKeys, Judge } from './verdict';

/** A move after which a party can no longer finish, and what was wrong with that party. */
export interface Trap {
  move: Move;
  /** What it should have had, and the goals that it should have visited first. */
  lacking: (KeyId | ItemId)[];
  unvisited: FrameId[];
  /** What the move cost it, and it needs again. */
  spent: KeyId[];
  /** Absent where no one thing is out of reach, but not all can be done. */
  lost: FrameId | 'home' | undefined;
  bypassSaves: boolean;
}

const MOST_GOALS_TRIED = 6;

export class Explainer {
  readonly #puzzle: Puzzle;
  readonly #effort: Effort;
  readonly #judge: Judge;
  readonly #visitor: Solver;

  constructor(puzzle: Puzzle, effort: Effort) {
    this.#puzzle = puzzle;
    this.#effort = effort;
    this.#judge = new Judge(puzzle);
    this.#visitor = new Solver(puzzle, byKeys(puzzle), false);
  }

  *explain(move: Move, spent: readonly Token[], after: Stock): Steps<Trap> {
    const wanted = yield* this.#wanted(move, after);
    const missed = wanted.filter((token) => !spent.includes(token));
    const things = missed.filter(({ kind }) => kind !== 'goal').map(({ id }) => id);
    return {
      move,
      lacking: [...idsOf('keys', things), ...idsOf('items', things)],
      unvisited: idsOf('frames', missed.filter(({ kind }) => kind === 'goal').map(({ id }) => id)),
      spent: idsOf('keys', wanted.filter((token) => spent.includes(token)).map(({ id }) => id)),
      lost: yield* this.lostFrom(move.to, after),
      bypassSaves: yield* this.#judge.bypass.wins(move.to, after, this.#effort),
    };
  }

  /** The first thing that a party which cannot finish is sure to miss. */
  *lostFrom(place: Place, stock: Stock): Steps<Trap['lost']> {
    const { goals } = this.#puzzle;
    const left = goals.filter((goal) => goal.kind === 'goal' && countOf(stock, goal) === UNTAKEN);
    for (const goal of left.slice(0, MOST_GOALS_TRIED)) {
      const rest = holding(stock, goals.filter((other) => other !== goal));
      const answer = yield* this.#visitor.solve(place, rest, this.#effort);
      if (answer === 'lost') return idsOf('frames', [goal.id])[0];
    }
    const answer = yield* this.#judge.keys.solve(place, holding(stock, goals), this.#effort);
    return answer === 'lost' ? 'home' : undefined;
  }

  /** The least that would have saved the party, out of all that lies before the move. */
  *#wanted(move: Move, after: Stock): Steps<Token[]> {
    const [puzzle, effort, { keys }] = [this.#puzzle, this.#effort, this.#judge];
    const saves = (given: Iterable<Token>): Steps<boolean> =>
      keys.wins(move.to, holding(after, given), effort);
    const missing = puzzle.tokens.filter((token) => countOf(after, token) < token.uses);
    if (!(yield* saves(missing))) return [];
    const { zoneOf } = puzzle;
    const before = spread([zoneOf(move.from)], ({ entrances }) => entrances.map(({ from }) => zoneOf(from)));
    effort.spend(4 * before.size);
    const missed = missing
      .filter(({ brought, places }) => brought || places.some((place) => before.has(zoneOf(place))))
      .sort((a, b) => Number(b.kind === 'goal') - Number(a.kind === 'goal'));
    return (yield* saves(missed)) ? [...(yield* fewest(missed, saves, effort))] : [];
  }
}

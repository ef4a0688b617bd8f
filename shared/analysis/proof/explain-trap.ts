import { idsOf, type FrameId, type ItemId, type KeyId } from '../../model/ids';
import type { Place } from '../graph';
import type { Steps } from '../steps';
import type { Effort } from './effort';
import { fewest } from './fewest';
import { zonesBefore, type Move, type Token } from './puzzle';
import { Solver } from './solver';
import { countOf, holding, UNTAKEN, type Stock } from './stock';

/** What was wrong with a party that can no longer finish, and what it has lost. */
export interface Pitfall {
  /** What it should have had, and the goals that it should have visited first. */
  lacking: (KeyId | ItemId)[];
  unvisited: FrameId[];
  /** What the move cost it, and it needs again. */
  spent: KeyId[];
  /** Absent where no one thing is out of reach, but not all can be done. */
  lost: FrameId | 'home' | undefined;
  bypassSaves: boolean;
}

export interface Trap extends Pitfall {
  move: Move;
}

type Span = Pick<Move, 'from' | 'to'>;

const MOST_GOALS_TRIED = 6;

/** Says why a solver finds a state lost. Past its effort it says less, and never anything untrue. */
export class Explainer {
  readonly #solver: Solver;
  readonly #visitor: Solver;
  readonly #effort: Effort;

  constructor(solver: Solver, effort: Effort) {
    this.#solver = solver;
    this.#visitor = new Solver(solver.puzzle, solver.waived, false);
    this.#effort = effort;
  }

  *explain(
    span: Span,
    spent: readonly Token[],
    after: Stock,
  ): Steps<Omit<Pitfall, 'lost' | 'bypassSaves'>> {
    const wanted = yield* this.#wanted(span, spent, after);
    const idsWhere = (test: (token: Token) => boolean): string[] =>
      wanted.filter(test).map(({ id }) => id);
    const missed = idsWhere((token) => !spent.includes(token));
    return {
      lacking: [...idsOf('keys', missed), ...idsOf('items', missed)],
      unvisited: idsOf(
        'frames',
        idsWhere(({ kind }) => kind === 'goal'),
      ),
      spent: idsOf(
        'keys',
        idsWhere((token) => spent.includes(token)),
      ),
    };
  }

  /** The first thing that a party which cannot finish is sure to miss. */
  *lostFrom(place: Place, stock: Stock): Steps<Pitfall['lost']> {
    const { goals, tokens } = this.#solver.puzzle;
    const left = goals.filter((goal) => goal.kind === 'goal' && countOf(stock, goal) === UNTAKEN);
    if (left.length > 0) {
      // In a pit that nothing would get them out of, a missed goal is the lesser news.
      const everything = holding(
        stock,
        tokens.filter(({ shunned }) => !shunned),
      );
      if ((yield* this.#solver.solve(place, everything, this.#effort)) === 'lost') return 'home';
    }
    for (const goal of left.slice(0, MOST_GOALS_TRIED)) {
      const rest = holding(
        stock,
        goals.filter((other) => other !== goal),
      );
      const answer = yield* this.#visitor.solve(place, rest, this.#effort);
      if (answer === 'lost') return idsOf('frames', [goal.id])[0];
    }
    const answer = yield* this.#solver.solve(place, holding(stock, goals), this.#effort);
    return answer === 'lost' ? 'home' : undefined;
  }

  /** The least that would have saved the party, out of all that lies before the move. */
  *#wanted({ from, to }: Span, spent: readonly Token[], after: Stock): Steps<Token[]> {
    const [solver, effort] = [this.#solver, this.#effort];
    const { tokens, zoneOf } = solver.puzzle;
    const saves = (given: Iterable<Token>): Steps<boolean> =>
      solver.wins(to, holding(after, given), effort);
    const missing = tokens.filter((token) => countOf(after, token) < token.uses);
    if (!(yield* saves(missing))) return [];
    const before = zonesBefore(solver.puzzle, from);
    effort.spend(4 * before.size);
    const couldHave = (token: Token): boolean =>
      token.brought ||
      spent.includes(token) ||
      token.places.some((place) => before.has(zoneOf(place)));
    const missed = missing
      .filter(couldHave)
      .sort((a, b) => Number(b.kind === 'goal') - Number(a.kind === 'goal'));
    return (yield* saves(missed)) ? [...(yield* fewest(missed, saves, effort))] : [];
  }
}

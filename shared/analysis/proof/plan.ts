import { isToBeHad } from '../../rules/key-places';
import { opensWith } from '../../rules/gates';
import { allOf } from '../../model/lookup';
import type { Steps } from '../steps';
import { spread } from '../walks';
import { Effort } from './effort';
import { fewest } from './fewest';
import { isLock, type Demand, type Puzzle, type Token, type Waived } from './puzzle';
import { Solver, type Leg } from './solver';
import { GONE, IN_DOUBT, startingStock, withCounts, type Stock } from './stock';
import { byKeys, LIMITS } from './verdict';

/** A way to finish, and all that it counts on being let off. */
export interface Plan {
  legs: Leg[];
  waived: Waived;
  /** What it does not go out of its way for. */
  skipped: readonly Token[];
}

/** Every demand, in the order in which a party would come up against them. */
export function nearestFirst({ graph, movesFrom }: Puzzle): Demand[] {
  const places = spread([graph.origin], (place) => movesFrom(place).map(({ to }) => to));
  const moves = [...places, ...graph.places].flatMap(movesFrom);
  return [...new Set(moves.flatMap(({ demands }) => demands))];
}

/** Whittles down a plan that works. Each step leaves one that works, so it may stop at any time. */
export class Planner {
  plan: Plan;
  readonly #puzzle: Puzzle;
  readonly #start: Stock;

  constructor(puzzle: Puzzle, legs: Leg[], waived: Waived) {
    this.#puzzle = puzzle;
    this.#start = startingStock(puzzle);
    this.plan = { legs, waived, skipped: [] };
  }

  *#adopts(waived: Waived, skipped: readonly Token[], effort: Effort): Steps<boolean> {
    const puzzle = this.#puzzle;
    const stock = withCounts(this.#start, skipped, ({ shunned }) => (shunned ? IN_DOUBT : GONE));
    effort.spend(1 + ((waived.size + stock.length) >> 1));
    const part = effort.part(LIMITS.detail / 4);
    const legs = yield* new Solver(puzzle, waived).solve(puzzle.graph.origin, stock, part);
    if (typeof legs === 'string') return false;
    this.plan = { legs, waived, skipped };
    return true;
  }

  /** Does without as many of these as it can, the earlier first, and gives the rest. */
  *spareDemands<D extends Demand>(demands: readonly D[]): Steps<Set<D>> {
    const effort = new Effort(LIMITS.detail);
    const asked = new Set<Demand>(demands);
    const others = [...this.plan.waived].filter((demand) => !asked.has(demand));
    return yield* fewest(
      demands,
      (kept) => this.#adopts(new Set([...others, ...kept]), this.plan.skipped, effort),
      effort,
    );
  }

  /** Does without all of these, or else changes nothing. */
  *sparesAll(demands: readonly Demand[]): Steps<boolean> {
    const waived = new Set(this.plan.waived);
    for (const demand of demands) waived.delete(demand);
    return yield* this.#adopts(waived, this.plan.skipped, new Effort(LIMITS.detail));
  }

  /** Fetches no key that it can do without. A shunned one that it skips may still be picked up. */
  *spareKeys(): Steps<void> {
    const effort = new Effort(LIMITS.detail);
    const keys = this.#puzzle.tokens
      .filter(({ kind, brought }) => (kind === 'key' || kind === 'item') && !brought)
      .sort(
        (a, b) => Number(b.hidden) - Number(a.hidden) || Number(b.spendable) - Number(a.spendable),
      );
    const { waived } = this.plan;
    yield* fewest(
      keys,
      (kept) =>
        this.#adopts(
          waived,
          keys.filter((key) => !kept.has(key)),
          effort,
        ),
      effort,
    );
  }

  /** Says whether it can keep to locks that have a key on the map, and does so if it can. */
  *spareBypasses(): Steps<boolean> {
    const { map } = this.#puzzle;
    const onMap = new Set(
      allOf(map, 'keys').flatMap((key) => (isToBeHad(map, key) ? [key.id] : [])),
    );
    const locks = nearestFirst(this.#puzzle).filter(isLock);
    const keyless = locks.filter(({ gate }) => !opensWith(gate, onMap));
    const keyed = locks.filter(({ gate }) => opensWith(gate, onMap));
    const allKeyed = keyless.length === 0 || (yield* this.sparesAll(keyless));
    const slowestFirst = keyless.toSorted(
      (a, b) => b.gate.bypass.time.seconds - a.gate.bypass.time.seconds,
    );
    yield* this.spareDemands(allKeyed ? keyed : [...keyed, ...slowestFirst]);
    return allKeyed;
  }

  /** Neither gets itself thrown nor notices a secret, where it need not. */
  *spareLuck(): Steps<void> {
    const luck = [...byKeys(this.#puzzle)];
    yield* this.spareDemands(
      luck.sort((a, b) => Number(b.kind === 'thrown') - Number(a.kind === 'thrown')),
    );
  }
}

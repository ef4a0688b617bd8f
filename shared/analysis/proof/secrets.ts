import type { ElementId } from '../../model/ids';
import type { Steps } from '../steps';
import { Effort } from './effort';
import { fewest } from './fewest';
import type { Puzzle, Waived } from './puzzle';
import { Solver, type Answer } from './solver';
import { startingStock, without } from './stock';
import { LIMITS } from './verdict';

/** Hidden things that are enough to finish, where a party that notices none cannot. */
export function* neededSecretSteps(puzzle: Puzzle, waived: Waived): Steps<ElementId[]> {
  const hiddenWays = puzzle.demands.flatMap((demand) =>
    demand.kind === 'notice' ? [demand.by] : [],
  );
  const hiddenThings = puzzle.tokens.filter(({ hidden }) => hidden);
  const secrets = [...new Set([...hiddenWays, ...hiddenThings.map(({ id }) => id)])];
  if (secrets.length === 0) return [];
  const [start, effort] = [startingStock(puzzle), new Effort(LIMITS.detail)];

  function noticing(noticed: ReadonlySet<ElementId>): Steps<Answer> {
    const seen = [...waived].filter((each) => each.kind !== 'notice' || noticed.has(each.by));
    const missed = hiddenThings.filter(({ id }) => !noticed.has(id));
    effort.spend(waived.size + 1);
    return new Solver(puzzle, new Set(seen)).solve(
      puzzle.graph.origin,
      without(start, missed),
      effort,
    );
  }

  if ((yield* noticing(new Set())) !== 'lost') return [];
  const needed = yield* fewest(
    secrets,
    function* (noticed) {
      return typeof (yield* noticing(noticed)) !== 'string';
    },
    effort,
  );
  return [...needed];
}

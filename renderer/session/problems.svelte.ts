import type { Trap } from '../../shared/analysis/proof/explain-trap';
import { trapSteps } from '../../shared/analysis/proof/traps';
import type { Steps } from '../../shared/analysis/steps';
import { groupBy } from '../../shared/base/group-by';
import type { Problem, Severity } from '../../shared/checks/check';
import { checkSteps, openProblems, tally } from '../../shared/checks/check-map';
import { isBlank, noWayIn } from '../../shared/checks/no-way-in';
import type { ElementId } from '../../shared/model/ids';
import type { AtlasMap } from '../../shared/model/map';
import { rulesetChecks } from '../../shared/rulesets/active';
import { inSlices } from './in-slices';
import { session } from './session.svelte';

interface Checked {
  map: AtlasMap;
  /** Which of the window's projects it was. */
  load: number;
  problems: readonly Problem[];
  traps: readonly Trap[];
}

/** A problem of more things than this, such as a whole stranded region, is marked on the first alone. */
const MOST_MARKED = 3;

/** The problems of the map on show. They lag a moment behind the edits. */
class Problems {
  #checked: Checked | undefined = $state.raw();

  /** False until the open project has been checked once. */
  readonly known: boolean = $derived(this.#checked?.load === session.loads);
  /** A fix is made for the map that was checked, so it waits for this. */
  readonly current: boolean = $derived(this.#checked?.map === session.map);
  readonly all: readonly Problem[] = $derived((this.known && this.#checked?.problems) || []);
  readonly open: readonly Problem[] = $derived(openProblems(this.all));
  readonly waived: readonly Problem[] = $derived(this.all.filter((problem) => problem.waiver));
  readonly counts: Record<Severity, number> = $derived(tally(this.open));
  /** What is marked on the map: open errors and warnings, the worst first. */
  readonly byElement: ReadonlyMap<ElementId, readonly Problem[]> = $derived(
    groupBy(
      this.open.filter((problem) => problem.severity !== 'note'),
      ({ subjects }) => (subjects.length > MOST_MARKED ? subjects.slice(0, 1) : subjects),
    ),
  );

  /** The traps that are marked on the map, by the link that springs them. */
  readonly traps: ReadonlyMap<ElementId, readonly Trap[]> = $derived(
    groupBy((this.known && this.#checked?.traps) || [], ({ move }) => [move.via]),
  );

  /** To be run as an effect. */
  watch(): () => void {
    const { shownMap: map, repairs, loads: load } = session;
    function* check(): Steps<Checked> {
      const found = yield* checkSteps(map, { repairs, alsoRun: rulesetChecks(map) });
      // A map that is yet to be begun is no mistake.
      const problems = isBlank(map) ? found.filter(({ rule }) => rule !== noWayIn.id) : found;
      return { map, load, problems, traps: (yield* trapSteps(map)).found };
    }
    return inSlices(check(), (checked) => (this.#checked = checked));
  }
}

export const problems = new Problems();

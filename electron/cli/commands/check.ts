import type { Command } from 'commander';
import type { Problem } from '../../../shared/checks/check';
import { checkMap, openProblems, tally, writeTally } from '../../../shared/checks/check-map';
import { idsOf, isA, type ElementId } from '../../../shared/model/ids';
import { findElement, nameOf, type AtlasMap } from '../../../shared/model/map';
import { placesOf } from '../../../shared/model/whereabouts';
import { rulesetChecks } from '../../../shared/rulesets/active';
import { print, printJson } from '../outcome';
import { loadProject } from '../projects';

/** Links seldom have names, so the frames that they join are named with them. */
function withEnds(map: AtlasMap, id: ElementId): ElementId[] {
  const element = findElement(map, id);
  const ends = isA(element, 'barriers', 'conduits') ? idsOf('frames', placesOf(map, id)) : [];
  return [id, ...ends];
}

function problemJson(map: AtlasMap, problem: Problem): object {
  const { rule, severity, message, fix, followsFrom, waiver } = problem;
  const subjectIds = [...new Set(problem.subjects.flatMap((id) => withEnds(map, id)))];
  return {
    rule,
    severity,
    message,
    subjects: subjectIds.map((id) => nameOf(map, id)),
    subjectIds,
    fix: fix?.label ?? null,
    followsFrom: followsFrom?.rule ?? null,
    reason: waiver?.reason,
  };
}

export function register(program: Command): void {
  program
    .command('check')
    .description('list the map’s problems; exit 1 if there are errors')
    .argument('<file>', 'a project, or anything importable')
    .option('--json', 'print JSON')
    .option('--strict', 'exit 1 on warnings too')
    .action(async (file: string, { json, strict }: { json?: boolean; strict?: boolean }) => {
      const { project, repairs } = await loadProject(file);
      const { map } = project;
      const all = checkMap(map, { repairs, alsoRun: rulesetChecks(map) });
      const open = openProblems(all);
      const waived = all.filter((problem) => problem.waiver);
      const counts = tally(open);
      if (json) {
        printJson({
          problems: all.filter((one) => !one.waived).map((one) => problemJson(map, one)),
          waived: waived.map((one) => problemJson(map, one)),
        });
      } else {
        const lines = open.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
        const summary = writeTally(counts) + (waived.length > 0 ? `; ${waived.length} waived` : '');
        print([...lines, `${summary}.`].join('\n'));
      }
      if (counts.error > 0 || (strict && counts.warning > 0)) process.exitCode = 1;
    });
}

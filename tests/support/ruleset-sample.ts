import { readFileSync } from 'node:fs';
import { checkMap } from '../../shared/checks/check-map';
import { parseProject } from '../../shared/file/parse-project';
import { freezeMap } from '../../shared/model/freeze';
import { rulesetChecks } from '../../shared/rulesets/active';
import { named } from './maps';

/** A ruleset's sample map, with ways to vary it and to question it. */
export function rulesetSample(ruleset, sample) {
  const { map } = parseProject(readFileSync(`assets/samples/${sample}.datasphere`, 'utf8')).value
    .project;
  return {
    map,
    /** `change` gets a function from an element's name, or none for the map, to its ruleset data. */
    changed(change) {
      const copy = structuredClone(map);
      change((name) => (name ? named(copy, name) : copy).rulesets[ruleset.id], copy);
      return freezeMap(copy);
    },
    rulesBroken: (each) =>
      checkMap(each, { alsoRun: rulesetChecks(each) }).map(({ rule }) =>
        rule.replace(`${ruleset.id}-`, ''),
      ),
    work: (each, title, inputs = {}) =>
      ruleset.calculators.find((one) => one.title === title).work(each, inputs),
  };
}

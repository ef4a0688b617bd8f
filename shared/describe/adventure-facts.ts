import type { Waiver } from '../model/annotations';
import type { AtlasMap } from '../model/map';
import { rollAt } from '../rules/levels';
import { askDifficulty } from '../rules/sensing';
import { quotedList } from '../rules/wording';
import type { Fact } from './fact';
import { detail, numberFact } from './stating';

const ANSWER_LEVELS = [
  [1, 'Simple fact'],
  [3, 'Common knowledge'],
  [5, 'Rare, not hidden'],
  [7, 'Guarded secret'],
  [8, 'Keepers sworn or dead'],
  [9, 'One keeper left'],
  [10, 'Lost'],
] as const;

/** What holds on every map. */
export function askingFacts(): Fact[] {
  return ANSWER_LEVELS.map(([level, label]) =>
    numberFact(
      label,
      rollAt(askDifficulty(level)),
      `For a subject with no level of its own. From an ancient layer it is ${rollAt(askDifficulty(level, true))}.`,
    ),
  );
}

export function waiverFacts(map: AtlasMap, { rule, subjects, reason }: Waiver): Fact[] {
  return [
    ...detail('Problem', rule),
    ...detail('At', quotedList(map, subjects)),
    ...detail('Reason', reason),
  ];
}

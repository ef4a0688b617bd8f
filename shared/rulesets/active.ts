import type { Check } from '../checks/check';
import type { ElementId } from '../model/ids';
import type { Barrier, Conduit } from '../model/links';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { RULESETS } from './all-rulesets';
import type { Ruleset, RulesetLine } from './ruleset';
import { checksOf } from './unreadable-value';

export function activeRulesets(map: AtlasMap): Ruleset[] {
  return RULESETS.filter(({ id }) => map.activeRulesets.includes(id));
}

export function rulesetChecks(map: AtlasMap): Check[] {
  return activeRulesets(map).flatMap((ruleset) => checksOf(map, ruleset));
}

/** With no subject, the lines for the whole map. They are for the GM alone. */
export function rulesetLines(map: AtlasMap, subject?: ElementId): RulesetLine[] {
  return activeRulesets(map).flatMap((ruleset) => ruleset.lines(map, subject));
}

export function rulesetBadge(map: AtlasMap, frame: Frame): string {
  return activeRulesets(map)
    .flatMap((ruleset) => ruleset.badge?.(map, frame) || [])
    .join(' · ');
}

export function rulesetGuards(map: AtlasMap, barrier: Barrier): boolean {
  return activeRulesets(map).some((ruleset) => ruleset.guards?.(barrier));
}

/** From 1 to 5, where a ruleset draws conduits wider or narrower. */
export function conduitWeight(map: AtlasMap, conduit: Conduit): number | undefined {
  return activeRulesets(map).flatMap((ruleset) => ruleset.conduitWeight?.(conduit) ?? [])[0];
}

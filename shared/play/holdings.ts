import type { RulesetFact } from '../model/play/rulesets';

/** What the optional rulesets keep: one entry for each holder in each, with its latest fields. */
export type Holdings = readonly RulesetFact[];

function isSameHolder(old: RulesetFact, fact: RulesetFact): boolean {
  if (old.ruleset !== fact.ruleset) return false;
  if (old.who !== undefined && old.who === fact.who) return true;
  // A listed player may get a character later, or lose one.
  return old.listedAs === fact.listedAs && (fact.listedAs !== undefined || old.who === fact.who);
}

export function withHolding(holdings: Holdings, fact: RulesetFact): Holdings {
  const olds = holdings.filter((old) => isSameHolder(old, fact));
  const data = [...olds, fact].reduce((all, each) => ({ ...all, ...each.data }), {});
  return [...holdings.filter((old) => !olds.includes(old)), { ...fact, data }];
}

import type { FactGroup } from '../../shared/describe/fact';

function numbersOf({ facts }: FactGroup): string {
  return JSON.stringify(facts.map((fact) => ({ ...fact, reason: '' })));
}

/** The two directions of a barrier as one group, where no number tells them apart. */
export function eitherWay(groups: FactGroup[]): FactGroup[] {
  const [there, back] = groups;
  if (!there || !back || numbersOf(there) !== numbersOf(back)) return groups;
  const facts = there.facts.map((fact, index) => {
    const reasonBack = back.facts[index]?.reason;
    return reasonBack === fact.reason
      ? fact
      : { ...fact, reason: `${there.title}: ${fact.reason}\n${back.title}: ${reasonBack}` };
  });
  return [{ title: 'Either way', facts }];
}

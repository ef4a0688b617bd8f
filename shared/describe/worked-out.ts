import { isA, type ElementId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { describeElement } from './describe';
import { keeping, type FactGroup } from './fact';

function numbersOf({ facts }: FactGroup): string {
  return JSON.stringify(facts.map(({ label, value, ruling }) => [label, value, ruling]));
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

/** The numbers that follow from an element by the rules, with their reasons. The first group may have no title. */
export function workedOut(map: AtlasMap, id: ElementId): FactGroup[] {
  const element = findElement(map, id);
  if (!element) return [];
  const { facts, sides } = keeping(describeElement(map, element), ({ reason }) => reason);
  return [
    ...(facts.length > 0 ? [{ title: '', facts }] : []),
    ...(isA(element, 'barriers') ? eitherWay(sides) : sides),
  ];
}

import { isA, type ElementId } from '../model/ids';
import { findElement, type AtlasMap } from '../model/map';
import { abridged } from '../text/wording';
import { describeElement } from './describe';
import { contentsOf } from './describe-place';
import { factsAbout, plainly, type Fact } from './fact';

/** What pointing at something shows of its text and of what is in it. */
export interface Glimpse {
  /** In Markdown. */
  texts: Fact[];
  contents: readonly string[];
}

const MOST = { texts: 3, letters: 600, contents: 8 };

export function glimpseOf(map: AtlasMap, id: ElementId): Glimpse {
  const element = findElement(map, id);
  if (!element) return { texts: [], contents: [] };
  const { facts } = describeElement(map, element);
  const texts = [
    ...factsAbout(facts, 'read-aloud'),
    ...factsAbout(facts, 'prose').filter(({ label }) => !label),
  ];
  const things = (isA(element, 'frames', 'nodes') ? contentsOf(map, element.id) : []).map(
    (thing) => {
      const told = describeElement(map, thing);
      return [
        plainly(told.title),
        ...factsAbout(told.facts, 'mark').map(({ value }) => value),
      ].join(' · ');
    },
  );
  const qualities = factsAbout(facts, 'quality')
    .filter(({ reason }) => !reason)
    .map(({ value }) => value);
  return {
    texts: texts
      .slice(0, MOST.texts)
      .map((fact) => ({ ...fact, value: fact.value.slice(0, MOST.letters) })),
    contents: abridged([...things, ...qualities], MOST.contents),
  };
}

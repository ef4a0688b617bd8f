import { partition } from 'es-toolkit';
import { isA } from '../model/ids';
import { DIRECTIONS, framesOfCrossing } from '../model/links';
import {
  nameOf,
  titleOf,
  withKind,
  type AtlasMap,
  type MapElement,
  type Thing,
} from '../model/map';
import { readFromAnywhere } from '../model/relink';
import { waiverFacts } from './adventure-facts';
import { barrierFacts, crossingFacts } from './barrier-facts';
import { rulesetFacts } from './common-facts';
import { conduitFacts, endFacts, endName } from './conduit-facts';
import { itemFacts, keyFacts, occupantFacts } from './content-facts';
import type { Description, Fact, FactGroup } from './fact';
import { frameFacts, frameSides } from './frame-facts';
import { nodeFacts } from './node-facts';
import { detail, FOR_PLAYERS, marks, stated } from './stating';
import { chapterFacts, isOriginal, STORY_LABELS, textFacts } from './story-facts';
import { verticeFacts } from './vertice-facts';

/** What every thing in the game has, round what its own kind has. */
export function thingFacts(map: AtlasMap, thing: Thing, own: Fact[]): Fact[] {
  // A barrier is hidden side by side.
  const hidden = thing.hidden && !isA(thing, 'barriers');
  const isScenery = ({ topic, forPlayers }: Fact): unknown => topic === 'prose' && forPlayers;
  // Whoever shows a fact does not know whose it is, so its links must not depend on that.
  const standingAlone = (fact: Fact): Fact =>
    fact.phrase ? fact : { ...fact, value: readFromAnywhere(map, fact.value, thing.id) };
  // A stat block ends on its intrusions.
  const [last, texts] = partition(
    textFacts(thing),
    (fact) =>
      isOriginal(fact) || (isA(thing, 'occupants') && fact.label === STORY_LABELS.intrusion),
  );
  return [
    ...own.filter(isScenery),
    ...texts,
    ...own.filter((fact) => !isScenery(fact)),
    ...last,
    ...marks({ hidden, 'only rumoured': thing.rumoured }),
    ...rulesetFacts(map, thing.id),
  ].map(standingAlone);
}

function factsOf(map: AtlasMap, described: MapElement): Fact[] {
  const { kind, element } = withKind(described);
  switch (kind) {
    case 'nodes':
      return thingFacts(map, element, nodeFacts(map, element));
    case 'frames':
      return thingFacts(map, element, frameFacts(map, element));
    case 'barriers':
      return thingFacts(map, element, barrierFacts(element));
    case 'conduits':
      return thingFacts(map, element, conduitFacts(map, element));
    case 'vertices':
      return thingFacts(map, element, verticeFacts(map, element));
    case 'keys':
      return thingFacts(map, element, keyFacts(map, element));
    case 'occupants':
      return thingFacts(map, element, occupantFacts(map, element));
    case 'items':
      return thingFacts(map, element, itemFacts(map, element));
    case 'chapters':
      return chapterFacts(element);
    case 'captions':
      return marks({ caption: true }, FOR_PLAYERS);
    case 'planes':
      return [...marks({ Plane: true }), ...stated('prose', '', element.notes)];
    case 'waivers':
      return waiverFacts(map, element);
  }
}

function sidesOf(map: AtlasMap, element: MapElement): FactGroup[] {
  if (isA(element, 'barriers'))
    return DIRECTIONS.map((direction) => ({
      title: framesOfCrossing(element, direction)
        .map((id) => nameOf(map, id))
        .join(' → '),
      facts: crossingFacts(map, element, direction),
    }));
  if (isA(element, 'conduits'))
    return element.ends.map((end) => ({
      title: `At ${endName(map, end)}`,
      facts: endFacts(map, element, end),
    }));
  return isA(element, 'frames') ? frameSides(map, element) : [];
}

export function describeElement(map: AtlasMap, element: MapElement): Description {
  return {
    id: element.id,
    title: [isA(element, 'waivers') ? 'Waived problem' : nameOf(map, element.id)],
    facts: factsOf(map, element),
    sides: sidesOf(map, element).filter(({ facts }) => facts.length > 0),
  };
}

export function describeAdventure(map: AtlasMap): Description {
  return {
    id: undefined,
    title: [titleOf(map)],
    facts: [...detail('Tier', map.tier?.toString()), ...textFacts(map), ...rulesetFacts(map)],
    sides: [],
  };
}

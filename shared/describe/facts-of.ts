import { isIdOf, type ElementId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { DIRECTIONS, framesOfCrossing } from '../rules/barriers';
import { itemFacts, keyFacts, occupantFacts } from './content-facts';
import type { Fact, FactGroup } from './fact';
import { barrierFacts, conduitEndFacts, endName, verticeFacts } from './link-facts';
import { frameFacts, nodeFacts } from './place-facts';

function single<T>(element: T | undefined, facts: (element: T) => Fact[]): FactGroup[] {
  return element ? [{ title: '', facts: facts(element) }] : [];
}

function groupsOf(map: AtlasMap, id: ElementId): FactGroup[] {
  if (isIdOf('frames', id)) {
    const frame = map.frames[id];
    return frame ? frameFacts(map, frame) : [];
  }
  if (isIdOf('barriers', id)) {
    const barrier = map.barriers[id];
    if (!barrier) return [];
    return DIRECTIONS.map((direction) => ({
      title: framesOfCrossing(barrier, direction)
        .map((frameId) => nameOf(map, frameId))
        .join(' → '),
      facts: barrierFacts(map, barrier, direction),
    }));
  }
  if (isIdOf('conduits', id)) {
    const conduit = map.conduits[id];
    if (!conduit) return [];
    return conduit.ends.map((end) => ({
      title: `At ${endName(map, end)}`,
      facts: conduitEndFacts(map, conduit, end),
    }));
  }
  if (isIdOf('nodes', id)) return single(map.nodes[id], (node) => nodeFacts(map, node));
  if (isIdOf('vertices', id)) return single(map.vertices[id], (one) => verticeFacts(map, one));
  if (isIdOf('occupants', id)) return single(map.occupants[id], (one) => occupantFacts(map, one));
  if (isIdOf('keys', id)) return single(map.keys[id], (key) => keyFacts(map, key));
  return isIdOf('items', id) ? single(map.items[id], itemFacts) : [];
}

/** Every number that follows from an element: a group for each side of a barrier or conduit. */
export function factsOf(map: AtlasMap, id: ElementId): FactGroup[] {
  return groupsOf(map, id).filter((group) => group.facts.length > 0);
}

import { isA, KINDS, type Collection, type IdOf, type NodeId } from './ids';
import {
  compacted,
  ELEMENT_SCHEMAS,
  putElement,
  type AtlasMap,
  type ElementOf,
  type NewElement,
} from './map';

/** Takes the next unused id. `map` is a draft, or a map still being built. */
export function mintId<C extends Collection>(map: AtlasMap, collection: C): IdOf<C> {
  let id: IdOf<C>;
  do id = `${KINDS[collection]}_${++map.lastId}`;
  while (id in map[collection]);
  return id;
}

/** Takes the next frame number of a node, or of the loose frames. */
export function mintFrameNumber(map: AtlasMap, nodeId: NodeId | undefined): number {
  const node = nodeId && map.nodes[nodeId];
  return node ? ++node.lastFrameNumber : ++map.lastLooseFrameNumber;
}

/**
 * Adds an element to a draft, or to a map still being built, with its id, its defaults, and its
 * number or order. The result can still be changed in place. Fields that break the schema are a bug.
 */
export function create<C extends Collection>(
  map: AtlasMap,
  collection: C,
  fields: NewElement<C>,
): ElementOf<C> {
  const element = compacted(
    ELEMENT_SCHEMAS[collection].parse({ ...fields, id: mintId(map, collection) }),
  );
  if (isA(element, 'frames')) element.number = mintFrameNumber(map, element.node);
  if (isA(element, 'nodes', 'chapters')) element.order = map.lastId;
  putElement(map, element);
  // The schema was picked by the same `collection`.
  return element as ElementOf<C>;
}

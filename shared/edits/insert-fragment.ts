import { MAX_NESTING } from '../base/limits';
import { centreOf, union } from '../geometry/boxes';
import { minus, plus, type Point } from '../geometry/points';
import { boxOf, worldPosition } from '../layout/extents';
import { freeSpots } from '../layout/free-spot';
import { mintFrameNumber, mintId } from '../model/create';
import { freezeMap } from '../model/freeze';
import { collectionOf, isA, isIdOf, type ElementId } from '../model/ids';
import { ancestorsOf, childrenOf, framesOf, nodesInOrder, type ContainerId } from '../model/lookup';
import { allElements, findElement, putElement, type AtlasMap, type MapElement } from '../model/map';
import { referencesOf, retargetReferences } from '../model/references';
import { withLinksAnchored } from '../model/relink';
import { depthInside, placeIn, TOO_DEEP } from './add';
import { listBeforeClosing } from './chapters';
import { GONE, refuse, type Edit } from './edit';
import { addPictures } from './pictures';
import { isStoryPart, storyIds } from './order';

export interface InsertOptions {
  label?: string;
  /** Takes the fragment's loose frames, and if it is a frame, the things that are in no frame. */
  into?: ContainerId;
  /** Where in the world it should go, if there is room. Otherwise beside what is there. */
  near?: Point;
}

/** The id that each element of a fragment has in the map. */
export type NewIds = ReadonlyMap<ElementId, ElementId>;

/** An element of a fragment, with its references and links leading to their like in the map. */
export function carriedOver<T extends MapElement>(
  fragment: AtlasMap,
  element: T,
  ids: NewIds,
): T | undefined {
  const idThere = (id: ElementId): ElementId | undefined => ids.get(id);
  return retargetReferences(withLinksAnchored(fragment, element, idThere), idThere);
}

/** Lists the chapters and nodes that have just come in from a fragment, in their order there. */
export function listAdded(map: AtlasMap, before: AtlasMap, fragment: AtlasMap, ids: NewIds): void {
  const here = storyIds(fragment).flatMap((id) => ids.get(id) ?? []);
  const added = here.filter(isStoryPart).filter((id) => !findElement(before, id));
  listBeforeClosing(map, before, added);
}

/** Stand-ins that the map already has: its Planes by name, and the very keys that were referred to. */
function matchStandIns(
  map: AtlasMap,
  fragment: AtlasMap,
  referred: ReadonlySet<ElementId>,
): Map<ElementId, ElementId> {
  const matches = new Map<ElementId, ElementId>();
  for (const plane of Object.values(fragment.planes)) {
    const same = Object.values(map.planes).find(({ name }) => name === plane.name);
    if (same) matches.set(plane.id, same.id);
  }
  for (const key of Object.values(fragment.keys)) {
    const isStandIn = !key.frame && !key.carrier && referred.has(key.id);
    if (isStandIn && map.keys[key.id]?.name === key.name) matches.set(key.id, key.id);
  }
  return matches;
}

/** How far to shift a group of the fragment's outermost things to find it room in a container. */
function shiftInto(
  map: AtlasMap,
  container: ContainerId,
  fragment: AtlasMap,
  ids: ContainerId[],
  near: Point | undefined,
): Point {
  const bounds = union(ids.flatMap((id) => (id ? [boxOf(fragment, id)] : [])));
  if (!bounds) return near ? minus(near, worldPosition(map, container)) : { x: 0, y: 0 };
  const centre = centreOf(bounds);
  const extent = { ...bounds, ...minus(bounds, centre) };
  const spot = freeSpots(map, container)(
    extent,
    near && minus(near, worldPosition(map, container)),
  );
  return minus(spot, centre);
}

/** The work of `insertFragment`, for edits that go on to link what it added. `map` is a draft. */
export function addFragment(
  map: AtlasMap,
  before: AtlasMap,
  fragment: AtlasMap,
  { into, near }: InsertOptions = {},
): NewIds {
  freezeMap(fragment);
  const elements = allElements(fragment);
  const referred = new Set(
    elements.flatMap((element) => referencesOf(element).map(({ target }) => target)),
  );
  const newIds = matchStandIns(before, fragment, referred);
  const fresh = elements.filter(({ id }) => !newIds.has(id));
  for (const { id } of fresh) newIds.set(id, mintId(map, collectionOf(id)));

  const nodes = nodesInOrder(fragment).map(({ id }) => id);
  const loose = childrenOf(fragment, undefined).map(({ id }) => id);
  const mapShift = shiftInto(
    before,
    undefined,
    fragment,
    into ? nodes : [...nodes, ...loose],
    near,
  );
  const looseShift = into ? shiftInto(before, into, fragment, loose, near) : mapShift;
  const home = placeIn(before, into);
  const numbers = new Map(
    framesOf(fragment, undefined).map(({ id }) => [id, mintFrameNumber(map, home.node)]),
  );

  function settle(element: MapElement): MapElement {
    if (isA(element, 'nodes')) return { ...element, position: plus(element.position, mapShift) };
    if (isA(element, 'frames')) {
      if (element.node) return element;
      const number = numbers.get(element.id) ?? 0;
      const { order: _listedThere, ...frame } = element;
      if (frame.parent) return { ...frame, number, ...(home.node && { node: home.node }) };
      return { ...frame, number, ...home, position: plus(element.position, looseShift) };
    }
    if (isA(element, 'captions')) {
      if (element.node) return element;
      const inWorld = nodes.length > 0 ? mapShift : plus(looseShift, worldPosition(before, into));
      const position = minus(plus(element.position, inWorld), worldPosition(before, home.node));
      return { ...element, position, ...(home.node && { node: home.node }) };
    }
    return element;
  }

  for (const original of fresh) {
    const isUnplaced =
      ['vertices', 'keys', 'occupants', 'items'].includes(collectionOf(original.id)) &&
      !referencesOf(original).some(({ onDelete }) => onDelete === 'contained') &&
      !(isIdOf('keys', original.id) && referred.has(original.id));
    const settled = carriedOver(fragment, original, newIds);
    if (!settled) continue;
    const frame = isUnplaced && home.parent && { frame: home.parent };
    putElement(map, Object.assign({}, settle(settled), frame, { id: newIds.get(original.id) }));
  }
  listAdded(map, before, fragment, newIds);
  return newIds;
}

/** The one way in for whatever is pasted, imported or generated. It selects what it added. */
export function insertFragment(fragment: AtlasMap, options: InsertOptions = {}): Edit {
  return {
    label: options.label ?? 'Paste',
    apply(map, before) {
      if (options.into && !findElement(before, options.into)) return GONE;
      const elements = allElements(freezeMap(fragment));
      if (elements.length === 0) return refuse('There is nothing to add.');
      const depth = depthInside(before, options.into);
      if (
        framesOf(fragment, undefined).some(
          (frame) => depth + ancestorsOf(fragment, frame).length > MAX_NESTING,
        )
      )
        return TOO_DEEP;

      const noRoom = addPictures(map, before, fragment.pictures, fragment);
      if (noRoom) return noRoom;

      const newIds = addFragment(map, before, fragment, options);
      const places = [...nodesInOrder(fragment), ...childrenOf(fragment, undefined)];
      return {
        select: (places.length > 0 ? places : elements).flatMap(({ id }) => newIds.get(id) ?? []),
      };
    },
  };
}

import { memoise } from '../base/memoise';
import { deleteElements, referrersIn } from '../edits/delete';
import type { Edit } from '../edits/edit';
import { isA, type ElementId } from '../model/ids';
import { isUnexplored, type Barrier } from '../model/links';
import { barriersAt, framesOf } from '../model/lookup';
import { isThing, type AtlasMap, type MapElement } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { linkersTo } from '../model/wiki-links';
import { isUntouched } from './held';

// What a re-roll may throw away. Whatever the GM has touched, moved or linked to stays.

const referrersOn = memoise(referrersIn);

function referrersOf(map: AtlasMap, id: ElementId): MapElement[] {
  return referrersOn(map).get(id) ?? [];
}

/** Whether a `[[link]]` in the GM's text leads to it. */
export function isLinkedTo(map: AtlasMap, { id }: MapElement): boolean {
  return linkersTo(map, id).length > 0;
}

/** Untouched, needed by nothing else, and if a conduit, not yet explored. */
function isSpare(map: AtlasMap, element: MapElement): boolean {
  const joinsPlaces =
    isA(element, 'conduits') && element.ends.filter((end) => !isUnexplored(end)).length > 1;
  const isNeeded = referrersOf(map, element.id).length > 0 || isLinkedTo(map, element);
  return isUntouched(element) && !joinsPlaces && !isNeeded;
}

function refOfElement(element: MapElement): string {
  return (isThing(element) && element.origin?.ref) || '';
}

/** The spare things in a frame that one of these rolls put there. */
export function sparesIn(map: AtlasMap, frame: Frame, refs: readonly string[]): ElementId[] {
  return referrersOf(map, frame.id)
    .filter((element) => refs.includes(refOfElement(element)) && isSpare(map, element))
    .map(({ id }) => id);
}

export function barriersWithin(map: AtlasMap, frames: readonly Frame[]): Barrier[] {
  const ids = new Set(frames.map(({ id }) => id));
  return frames.flatMap(({ id }) =>
    barriersAt(map, id).filter(({ from, to }) => from === id && ids.has(to)),
  );
}

/** A barrier can go with its keys if they are as spare as it is, and lie in the same node. */
function isSpareBarrier(map: AtlasMap, barrier: Barrier, node: MapNode): boolean {
  const keysAreSpare = barrier.keys.every((id) => {
    const key = map.keys[id];
    const frame = key?.frame && map.frames[key.frame];
    const isOnlyFor = key && referrersOf(map, id).length === 1 && !isLinkedTo(map, key);
    return isOnlyFor && isUntouched(key) && frame?.node === node.id && !frame.pinned;
  });
  const joinsPinned = [barrier.from, barrier.to].every((id) => map.frames[id]?.pinned);
  return isSpare(map, barrier) && keysAreSpare && !joinsPinned;
}

export interface Clearance {
  ids: ElementId[];
  /** Every barrier goes, to be drawn afresh. If even one must stay, the node keeps its shape. */
  rewire: boolean;
}

/** What goes to bring a node down toward `count` frames. Its first frame and its goal always stay. */
export function clearanceFor(map: AtlasMap, node: MapNode, count: number): Clearance {
  const frames = framesOf(map, node.id);
  const barriers = barriersWithin(map, frames);
  const rewire = barriers.every((barrier) => isSpareBarrier(map, barrier, node));
  const wiring = new Set<ElementId>(
    rewire ? barriers.flatMap(({ id, keys }) => [id, ...keys]) : [],
  );

  function canGo(frame: Frame): boolean {
    const isDeadEnd = barriersAt(map, frame.id).length === 1;
    const goesWithIt = (element: MapElement): boolean => {
      if (wiring.has(element.id)) return true;
      if (isA(element, 'barriers')) return isDeadEnd && isSpareBarrier(map, element, node);
      return (
        refOfElement(element).startsWith(`${frame.origin?.ref}/`) &&
        !isA(element, 'keys') &&
        isSpare(map, element)
      );
    };
    return (
      isUntouched(frame) &&
      !frame.goal &&
      !isLinkedTo(map, frame) &&
      referrersOf(map, frame.id).every(goesWithIt)
    );
  }

  const surplus = Math.max(0, frames.length - count);
  const dropped = frames.slice(1).filter(canGo).reverse().slice(0, surplus);
  return { ids: [...wiring, ...dropped.map(({ id }) => id)], rewire };
}

/** Deletes the untouched keys that opened something on `earlier` and no longer do. */
export function sweepKeys(earlier: AtlasMap, map: AtlasMap): Edit {
  const orphans = Object.values(map.keys).filter(
    (key) =>
      referrersOf(earlier, key.id).length > 0 &&
      isSpare(map, key) &&
      !(key.frame && map.frames[key.frame]?.pinned),
  );
  return deleteElements(orphans.map(({ id }) => id));
}

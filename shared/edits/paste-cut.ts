import { sortBy } from 'es-toolkit';
import { MAX_NESTING } from '../base/limits';
import { centreOf, holds, hull } from '../geometry/boxes';
import { minus, type Point } from '../geometry/points';
import { boxesAround } from '../layout/extents';
import { mintFrameNumber } from '../model/create';
import { COLLECTIONS, idsOf, isA, type ElementId, type FrameId } from '../model/ids';
import { changedIds } from '../model/lineage';
import { isUnexplored } from '../model/links';
import { ancestorsOf, framesOf, type ContainerId } from '../model/lookup';
import {
  findElement,
  putElement,
  recordOf,
  removeElement,
  type AtlasMap,
  type MapElement,
} from '../model/map';
import type { Frame } from '../model/places';
import { retargetReferences } from '../model/references';
import { ownersTiedToCut, withLinksTiedBack } from '../model/relink';
import { putOwners, withOwners } from '../model/texts';
import { holderOf } from '../model/whereabouts';
import { TOO_DEEP } from './add';
import { inOneStep, type Edit } from './edit';
import { mendReferences } from './mend';
import { moveElements, moveFramesInto, moveThingsTo, outermostPlaced } from './move';

/** A map just before things were cut from it, and just after. */
export interface Cut {
  before: AtlasMap;
  after: AtlasMap;
}

/** Where to put them. With no container they go back where they were. */
export interface PastePlace {
  into: ContainerId;
  /** The selected frame, which takes creatures, keys and the like. */
  frame: FrameId | undefined;
  /** In the world. */
  near: Point | undefined;
}

function touchedBy({ before, after }: Cut): { was: MapElement; left: MapElement | undefined }[] {
  return COLLECTIONS.flatMap((collection) => {
    const [then, since] = [recordOf(before, collection), recordOf(after, collection)];
    return changedIds(then, since).flatMap((id) =>
      then[id] ? [{ was: then[id], left: since[id] }] : [],
    );
  });
}

function removedBy(cut: Cut): MapElement[] {
  return touchedBy(cut).flatMap(({ was, left }) => (left ? [] : [was]));
}

/** Whether all that was cut is still gone, as it is not after an undo or a first paste. */
export function isStillCut(map: AtlasMap, cut: Cut): boolean {
  return removedBy(cut).every(({ id }) => !findElement(map, id));
}

/** Its node or parent may have been deleted or moved since, or its number given again after an undo. */
function rehouse(map: AtlasMap, before: AtlasMap, cut: Cut, frame: Frame): void {
  const { node } = (frame.parent && map.frames[frame.parent]) ?? frame;
  const keepsNumber =
    node === cut.before.frames[frame.id]?.node &&
    frame.number <= (node ? (map.nodes[node]?.lastFrameNumber ?? 0) : map.lastLooseFrameNumber) &&
    framesOf(before, node).every(({ number }) => number !== frame.number);
  if (keepsNumber) return;
  const { node: _old, order: _listedThere, ...rest } = frame;
  putElement(map, { ...rest, ...(node && { node }), number: mintFrameNumber(map, node) });
}

/** Undoes a cut on a map that may have been edited since. */
function putBack(cut: Cut): Edit {
  return {
    label: 'Paste',
    apply(map, before) {
      // Copied, since what is frozen cannot be changed in a draft.
      const removed = removedBy(cut).map((element) => ({
        ...withLinksTiedBack(before, cut.before, element),
      }));
      for (const element of removed) putElement(map, element);
      for (const element of removed) {
        const kept = retargetReferences(element, (target) => findElement(map, target)?.id);
        if (!kept || (isA(kept, 'conduits') && kept.ends.every(isUnexplored)))
          removeElement(map, element.id);
        else putElement(map, kept);
      }
      const tied = ownersTiedToCut(before, cut.before, cut.after);
      putOwners(map, tied);
      const linked = withOwners(before, tied);
      map.lastId = Math.max(map.lastId, cut.before.lastId);
      for (const { was, left } of touchedBy(cut)) {
        const now = left && findElement(linked, was.id);
        if (now) mendReferences(map, now, was, left);
      }
      const depthOf = (frame: Frame): number => ancestorsOf(map, frame).length;
      const frames = idsOf(
        'frames',
        removed.map(({ id }) => id),
      ).flatMap((id) => map.frames[id] ?? []);
      if (frames.some((frame) => depthOf(frame) > MAX_NESTING)) return TOO_DEEP;
      for (const frame of sortBy(frames, [depthOf])) rehouse(map, before, cut, frame);
      return undefined;
    },
  };
}

function moveTo(
  map: AtlasMap,
  ids: readonly ElementId[],
  { into, frame, near }: PastePlace,
): Edit[] {
  const placed = outermostPlaced(map, ids);
  if (placed.length === 0) {
    const things = ids.filter((id) =>
      isA(findElement(map, id), 'vertices', 'keys', 'occupants', 'items'),
    );
    return frame ? [moveThingsTo(things, frame)] : [];
  }
  const bounds = hull(placed.flatMap((id) => boxesAround(map, id)));
  const isStill = near !== undefined && holds(bounds, near);
  const by = near && !isStill ? minus(near, centreOf(bounds)) : undefined;
  const frames = idsOf('frames', placed);
  // Frames go nowhere but into a node, a frame, or back.
  if (frames.length > 0 && frames.length === placed.length)
    return into && !isStill ? [moveFramesInto(frames, into, by)] : [];
  return by ? [moveElements(placed, by)] : [];
}

/** Pasting in the map that they were cut from moves things, with their ids, links and references. */
export function pasteCut(cut: Cut, destination: PastePlace): Edit {
  const gone = new Set<ElementId | undefined>(removedBy(cut).map(({ id }) => id));
  const outermost = removedBy(cut)
    .filter(
      (element) =>
        !isA(element, 'barriers', 'conduits', 'waivers') &&
        !gone.has(holderOf(cut.before, element.id)),
    )
    .map(({ id }) => id);
  const moved = inOneStep('Paste', [
    putBack(cut),
    (map) => inOneStep('Paste', moveTo(map, outermost, destination)),
  ]);
  return {
    ...moved,
    apply: (map, before) => moved.apply(map, before) ?? { select: outermost },
  };
}

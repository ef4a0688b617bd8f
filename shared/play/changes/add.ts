import { MAX_NESTING } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';
import { depthInside, TOO_DEEP } from '../../edits/add';
import { endAt, reattachConduitEnd } from '../../edits/connect';
import { applyEdit, GONE, type Edit } from '../../edits/edit';
import { minus } from '../../geometry/points';
import { boxesOf } from '../../layout/extents';
import { freeSpots } from '../../layout/free-spot';
import { mintFrameNumber } from '../../model/create';
import { collectionOf, isA, KINDS, type ElementId, type NodeId } from '../../model/ids';
import { conduitSchema, isUnexplored, placeAtEnd } from '../../model/links';
import type { Addition } from '../../model/play/effects';
import { ancestorsOf, containerOf, framesOf } from '../../model/lookup';
import {
  allElements,
  findElement,
  putElement,
  type AtlasMap,
  type MapElement,
} from '../../model/map';
import type { Frame } from '../../model/places';
import { retargetReferences } from '../../model/references';
import { faultOfElement } from '../../model/validity';

export function elementsOf(addition: Addition): MapElement[] {
  const { nodes, frames, barriers, conduits, vertices, keys, occupants, items } = addition;
  return [nodes, frames, barriers, conduits, vertices, keys, occupants, items].flat();
}

/** Frames made in play count from the next hundred, so the prepared ones never run into them. */
function playNumber(prepared: AtlasMap, played: AtlasMap, node: NodeId | undefined): number {
  const last = (map: AtlasMap): number =>
    framesOf(map, node).reduce((most, { number }) => Math.max(most, number), 0);
  return Math.max(100 * (Math.floor(last(prepared) / 100) + 1), last(played)) + 1;
}

function attachmentOf(before: AtlasMap, after: AtlasMap): Addition['attach'] {
  for (const { id, ends } of Object.values(before.conduits)) {
    for (const [end, old] of ends.entries()) {
      const now = after.conduits[id]?.ends[end];
      const to = now?.frame ?? now?.node;
      if (to && isUnexplored(old))
        return { conduit: id, end, from: ends.map(placeAtEnd).find(Boolean), to };
    }
  }
  return undefined;
}

/** What an edit would add to the played map, under ids that the prepared map never gives out. */
export function additionBy(
  edit: Edit,
  { map: before, prepared }: { map: AtlasMap; prepared: AtlasMap },
  serial: number,
): Result<Addition> {
  const { map: after, refused } = applyEdit(before, edit);
  if (refused) return fail(refused);
  const fresh = allElements(after).filter(({ id }) => !findElement(before, id));
  const newIds = new Map<ElementId, ElementId>();
  let made = 0;
  for (const { id } of fresh) {
    let newId: ElementId;
    // The GM may have kept in the design something that an earlier group made.
    do newId = `${KINDS[collectionOf(id)]}_play-${serial}-${++made}`;
    while (findElement(before, newId) ?? findElement(prepared, newId));
    newIds.set(id, newId);
  }
  // A new id is of the same kind as the old.
  const renamed = <I extends ElementId>(id: I): I => (newIds.get(id) ?? id) as I;
  const added = <T extends MapElement>(elements: T[]): T[] =>
    elements.flatMap((element) => {
      const kept = newIds.has(element.id) && retargetReferences(element, renamed);
      return kept ? [{ ...kept, id: renamed(element.id) }] : [];
    });
  const depth = (frame: Frame): number => ancestorsOf(after, frame).length;
  const frames = Object.values(after.frames).filter(({ id }) => newIds.has(id));
  const attach = attachmentOf(before, after);
  return ok({
    kind: 'add',
    nodes: added(Object.values(after.nodes)),
    frames: added(frames.sort((a, b) => depth(a) - depth(b))).map((frame, index) =>
      frame.node && !before.nodes[frame.node]
        ? frame
        : { ...frame, number: playNumber(prepared, before, frame.node) + index },
    ),
    barriers: added(Object.values(after.barriers)),
    conduits: added(Object.values(after.conduits)),
    vertices: added(Object.values(after.vertices)),
    keys: added(Object.values(after.keys)),
    occupants: added(Object.values(after.occupants)),
    items: added(Object.values(after.items)),
    ...(attach && { attach: { ...attach, to: renamed(attach.to) } }),
  });
}

/** Moves what was added, if the GM has since put something else where it stood. */
function moveToFreeSpots(map: AtlasMap, before: AtlasMap, { nodes, frames }: Addition): void {
  const outermost = frames.filter((frame) => {
    const container = containerOf(frame);
    return !container || findElement(before, container);
  });
  const boxes = boxesOf([
    ...nodes,
    ...outermost.map(({ id, position }) => ({ id, position })),
    ...frames.filter((frame) => !outermost.includes(frame)),
  ]);
  for (const placed of [...nodes, ...outermost]) {
    const [box, element] = [boxes.get(placed.id), findElement(map, placed.id)];
    if (!box || !element || findElement(before, placed.id)) continue;
    const findSpot = freeSpots(before, isA(placed, 'frames') ? containerOf(placed) : undefined);
    element.position = findSpot({ ...box, ...minus(box, placed.position) }, placed.position);
  }
}

/** Where the design has since led the conduit elsewhere, the way that was found stays beside it. */
function tieUp(
  map: AtlasMap,
  before: AtlasMap,
  { conduit, end, from, to }: NonNullable<Addition['attach']>,
): ReturnType<Edit['apply']> {
  const ends = before.conduits[conduit]?.ends ?? [];
  const stub = ends[end];
  if (ends.some((each) => placeAtEnd(each) === to)) return;
  if (stub && isUnexplored(stub)) return reattachConduitEnd(conduit, end, to).apply(map, before);
  const start = from ?? ends.map(placeAtEnd).find((place, index) => place && index !== end);
  const id = `conduit_to-${to.slice(to.indexOf('_') + 1)}` as const;
  if (!start || !findElement(before, start) || findElement(before, id)) return;
  const near = ends.find((each) => placeAtEnd(each) === start);
  const found = [{ ...endAt(start), flow: near?.flow }, endAt(to)];
  putElement(map, conduitSchema.parse({ id, ends: found }));
}

/** What the map already has is left alone, so the GM can keep an addition in the design. */
export function add(addition: Addition): Edit {
  return {
    label: 'Keep in the design',
    apply(map, before) {
      const fresh = elementsOf(addition).filter(({ id }) => !findElement(before, id));
      for (const element of fresh) {
        if (findElement(map, element.id)) continue;
        if (!isA(element, 'frames')) {
          putElement(map, { ...element });
          continue;
        }
        const parent = element.parent && map.frames[element.parent];
        if (element.parent && !parent) return GONE;
        if (depthInside(map, element.parent) > MAX_NESTING) return TOO_DEEP;
        const frame = { ...element, ...(parent && { node: parent.node }) };
        const isTaken = framesOf(before, frame.node).some(({ number }) => number === frame.number);
        putElement(map, isTaken ? { ...frame, number: mintFrameNumber(map, frame.node) } : frame);
      }
      if (fresh.some(({ id }) => faultOfElement(map, id))) return GONE;
      moveToFreeSpots(map, before, addition);
      return addition.attach && tieUp(map, before, addition.attach);
    },
  };
}

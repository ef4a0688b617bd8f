import { spread } from '../../analysis/walks';
import { removeConduitEnd } from '../../edits/connect';
import { deleteElements } from '../../edits/delete';
import { inOneStep, type Edit } from '../../edits/edit';
import { minus } from '../../geometry/points';
import { worldPosition } from '../../layout/extents';
import type { ElementId, FrameId, NodeId } from '../../model/ids';
import { canBeTravelled, isUnexplored, placeAtEnd } from '../../model/links';
import { ancestorsOf, barriersAt, childrenOf, conduitsAt, framesOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Emptied } from '../../model/play/effects';

/** The frames that go when these do: a nested frame goes too if it has no frame to move up into. */
export function framesLostWith(map: AtlasMap, ids: readonly FrameId[]): Set<FrameId> {
  const outermost = ids.filter((id) => map.frames[id] && !map.frames[id].parent);
  const inside = spread(outermost, (id) => childrenOf(map, id).map((child) => child.id));
  return new Set([...ids.filter((id) => map.frames[id]), ...inside]);
}

function liftChildren(lost: ReadonlySet<FrameId>): Edit {
  return {
    label: 'Move nested frames up',
    apply(map, before) {
      for (const id of lost) {
        for (const child of childrenOf(before, id)) {
          const parent = ancestorsOf(before, child).find((frame) => !lost.has(frame.id))?.id;
          const lifted = map.frames[child.id];
          if (!parent || !lifted || lost.has(child.id)) continue;
          lifted.parent = parent;
          lifted.position = minus(worldPosition(before, child.id), worldPosition(before, parent));
          for (const door of barriersAt(before, child.id)) {
            const barrier = map.barriers[door.id];
            if (barrier?.from === id) barrier.from = parent;
            else if (barrier?.to === id) barrier.to = parent;
          }
        }
      }
    },
  };
}

/** Unlike deleting in the editor, it leaves no unexplored ends: links to a deleted frame die. */
export function eraseFrames(
  before: AtlasMap,
  ids: readonly FrameId[],
  emptied: readonly Emptied[],
): Edit {
  const named = framesLostWith(before, ids);
  const dead = emptied.filter(({ node, frames }) =>
    frames.every((id) => before.frames[id]?.node !== node || named.has(id)),
  );
  const addedSince = dead.flatMap(({ node }) => framesOf(before, node).map(({ id }) => id));
  const lost = new Set([...named, ...addedSince]);
  const touched = new Set([
    ...[...lost].flatMap((id) => before.frames[id]?.node ?? []),
    ...dead.flatMap(({ node }) => before.nodes[node]?.id ?? []),
  ]);
  const nodes = [...touched].filter((node) => framesOf(before, node).every((f) => lost.has(f.id)));
  const places = new Set<FrameId | NodeId | undefined>([...lost, ...nodes]);
  const gone: ElementId[] = [...lost, ...nodes];
  const cuts: Edit[] = [];
  for (const conduit of new Set([...places].flatMap((place) => conduitsAt(before, place)))) {
    const ends = conduit.ends.filter((end) => !places.has(placeAtEnd(end)));
    if (ends.every(isUnexplored) || !canBeTravelled({ ...conduit, ends })) gone.push(conduit.id);
    else {
      const dead = conduit.ends.flatMap((end, index) => (ends.includes(end) ? [] : [index]));
      cuts.push(...dead.reverse().map((index) => removeConduitEnd(conduit.id, index)));
    }
  }
  return inOneStep('Delete frames', [liftChildren(lost), ...cuts, deleteElements(gone)]);
}

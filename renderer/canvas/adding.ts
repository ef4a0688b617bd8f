import { addFrame, addNode } from '../../shared/edits/add';
import { connectFrames } from '../../shared/edits/connect';
import { inOneStep } from '../../shared/edits/edit';
import { minus, type Point } from '../../shared/geometry/points';
import { worldPosition } from '../../shared/layout/extents';
import { idsOf, isIdOf, type ElementId, type FrameId } from '../../shared/model/ids';
import type { ContainerId } from '../../shared/model/lookup';
import { session } from '../session/session.svelte';
import { offerRoom } from './offer-room';
import { stage } from './stage.svelte';

/** Shows something new, and opens its name field. */
export function startNaming(id: ElementId | undefined): void {
  if (!id) return;
  stage.camera?.showAdded(id);
  stage.renaming = id;
  offerRoom();
}

/** Adds a frame at a point of the world, linked from another if given, and starts naming it. */
export function addFrameAt(container: ContainerId, at: Point, linkedFrom?: FrameId): void {
  const { map } = session;
  const position = minus(at, worldPosition(map, container));
  const node = container && isIdOf('frames', container) ? map.frames[container]?.node : container;
  const crossesNodes = linkedFrom && map.frames[linkedFrom]?.node !== node;
  const edit = crossesNodes
    ? inOneStep('Add frame', [
        addFrame(container, { position }),
        (_, made) => ({
          label: '',
          apply(draft, before) {
            for (const id of idsOf('frames', made))
              connectFrames(linkedFrom, id).apply(draft, before);
          },
        }),
      ])
    : addFrame(container, { position }, linkedFrom);
  startNaming(session.dispatch(edit).select?.[0]);
}

/** A node comes with its first frame, since an empty one is seldom wanted. */
export function addNodeAt(position: Point | undefined, real = false): void {
  const edit = inOneStep(real ? 'Add real place' : 'Add node', [
    addNode({ ...(position && { position }), real }),
    (_, made) => addFrame(idsOf('nodes', made)[0]),
  ]);
  const [frame] = idsOf('frames', session.dispatch(edit).select ?? []);
  const node = frame && session.map.frames[frame]?.node;
  // The node is what is being named, so a digit typed next is its level.
  if (node) session.select([node]);
  startNaming(node);
}

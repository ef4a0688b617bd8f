import type { Bend, frameDrawing, nodeDrawing } from '../model/drawing';
import type { BarrierId, ConduitId, FrameId, NodeId } from '../model/ids';
import type { Frame, MapNode } from '../model/places';
import type { Edit } from './edit';
import { updateElements } from './update';

/** A field given as `undefined` is reset. */
export type FrameChoices = Partial<Pick<Frame, keyof typeof frameDrawing>>;
export type NodeChoices = Partial<Pick<MapNode, keyof typeof nodeDrawing>>;

function choose(element: object, choices: object): void {
  for (const [field, value] of Object.entries(choices)) {
    if (value === undefined) Reflect.deleteProperty(element, field);
    else Reflect.set(element, field, value);
  }
}

export function drawFrames(ids: readonly FrameId[], label: string, choices: FrameChoices): Edit {
  return updateElements(ids, label, (frame) => choose(frame, choices));
}

export function drawNodes(ids: readonly NodeId[], label: string, choices: NodeChoices): Edit {
  return updateElements(ids, label, (node) => choose(node, choices));
}

/** With no bends, the link finds its own way again. */
export function bendLinks(ids: readonly (BarrierId | ConduitId)[], bends: readonly Bend[]): Edit {
  return updateElements(ids, bends.length ? 'Bend link' : 'Reset bends', (link) =>
    choose(link, { bends: bends.length ? [...bends] : undefined }),
  );
}

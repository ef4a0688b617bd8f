import { frameDrawing, linkDrawing, nodeDrawing } from './drawing';
import { collectionOf, type Collection, type ElementId } from './ids';

const FIELDS: Partial<Record<Collection, string[]>> = {
  nodes: Object.keys(nodeDrawing),
  frames: Object.keys(frameDrawing),
  barriers: Object.keys(linkDrawing),
  conduits: Object.keys(linkDrawing),
};

/** The fields that say how a thing is drawn, and nothing of what it is. */
export const DRAWING_FIELDS: readonly string[] = Object.values(FIELDS).flat();

/** Those of them that the GM has set on an element. */
export function drawingChoicesOf(element: { id: ElementId }): string[] {
  return (FIELDS[collectionOf(element.id)] ?? []).filter(
    (field) => Reflect.get(element, field) !== undefined,
  );
}

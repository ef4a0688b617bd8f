import type { ElementId } from '../../../shared/model/ids';
import { holds, hull, overlaps } from '../../../shared/geometry/boxes';
import { session } from '../../session/session.svelte';
import type { Surface } from '../surface';
import type { Gesture, Pointer } from './gesture';

/** Takes the discs and captions that the box touches, and the containers that it holds whole. */
export function boxSelect(surface: Surface, start: Pointer): Gesture {
  const before = session.selection;
  let box = hull([start.world]);

  function caught(): ElementId[] {
    const { scene, overview } = surface.backdrop;
    if (surface.isFar)
      return overview.nodes.flatMap((node) =>
        node.id && overlaps(box, node.box) ? [node.id] : [],
      );
    const items = scene
      .standingIn(box)
      .filter(
        (item) =>
          item.kind === 'caption' || (item.kind === 'frame' && !item.nests) || holds(box, item.box),
      );
    const nodes = new Set(items.flatMap((item) => (item.kind === 'node' ? [item.id] : [])));
    return items
      .filter((item) => item.kind === 'node' || !item.node || !nodes.has(item.node))
      .map(({ id }) => id)
      .sort();
  }

  return {
    cursor: 'crosshair',
    move({ world }) {
      box = hull([start.world, world]);
      session.select([...new Set([...(start.shift ? before : []), ...caught()])]);
    },
    finish: () => undefined,
    cancel: () => session.select(before),
    paint(pen) {
      pen.strokeStyle = pen.fillStyle = surface.palette.handle;
      pen.lineWidth = 1.5 / surface.camera.zoom;
      pen.setLineDash([]);
      pen.strokeRect(box.x, box.y, box.width, box.height);
      pen.globalAlpha = 0.15;
      pen.fillRect(box.x, box.y, box.width, box.height);
      pen.globalAlpha = 1;
    },
  };
}

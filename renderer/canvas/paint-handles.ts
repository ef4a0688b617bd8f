import type { ElementId } from '../../shared/model/ids';
import { badge } from './decorations';
import type { Grip } from './gestures/grips';
import type { Pen } from './paint';
import { HANDLE_PX, handlesOf } from './probe';
import type { Surface } from './surface';

/** `handled` is the frame that shows where links can be drawn from. */
export function paintHandles(
  pen: Pen,
  surface: Surface,
  handled: ElementId | undefined,
  grips: readonly Grip[],
): void {
  const { palette, camera } = surface;
  for (const { at } of handlesOf(surface, handled))
    badge(pen, surface, at, palette.handle, '+', HANDLE_PX - 1);
  for (const { at, look } of grips) {
    const reach = (HANDLE_PX - 3) / camera.zoom;
    const isHollow = look === 'spare' || look === 'size' || look === 'label';
    pen.save();
    pen.translate(at.x, at.y);
    if (look === 'label') pen.rotate(Math.PI / 4);
    [pen.fillStyle, pen.strokeStyle] = isHollow
      ? [palette.paper, palette.handle]
      : [palette.handle, palette.paper];
    pen.lineWidth = 2 / camera.zoom;
    pen.setLineDash([]);
    pen.beginPath();
    const size = look === 'size' || look === 'label' ? reach * 0.85 : reach * 1.15;
    pen.roundRect(
      -size,
      -size,
      2 * size,
      2 * size,
      look === 'size' || look === 'label' ? size / 5 : size,
    );
    pen.fill();
    pen.stroke();
    pen.restore();
  }
}

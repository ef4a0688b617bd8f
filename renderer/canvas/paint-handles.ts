import type { ElementId } from '../../shared/model/ids';
import { badge } from './decorations';
import type { Grip } from './gestures/grips';
import type { Pen } from './paint';
import { HANDLE_PX, handlesOf } from './probe';
import type { Surface } from './surface';

const GRIPS = {
  end: { pixels: 5.5, isRound: true, fill: 'handle' },
  bend: { pixels: 5.5, isRound: true, fill: 'handle' },
  // A ring, since it often stands on its link's sign.
  spare: { pixels: HANDLE_PX, isRound: true, fill: undefined },
  size: { pixels: 4.5, isRound: false, fill: 'paper' },
  label: { pixels: 4.5, isRound: false, fill: 'paper' },
} as const;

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
    const { pixels, isRound, fill } = GRIPS[look];
    const size = pixels / camera.zoom;
    pen.save();
    pen.translate(at.x, at.y);
    if (look === 'label') pen.rotate(Math.PI / 4);
    pen.strokeStyle = fill === 'handle' ? palette.paper : palette.handle;
    pen.fillStyle = fill ? palette[fill] : 'transparent';
    pen.lineWidth = 2 / camera.zoom;
    pen.setLineDash([]);
    pen.beginPath();
    pen.roundRect(-size, -size, 2 * size, 2 * size, isRound ? size : size / 5);
    pen.fill();
    pen.stroke();
    pen.restore();
  }
}

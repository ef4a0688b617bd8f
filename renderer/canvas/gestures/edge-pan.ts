import { clamp, type Point } from '../../../shared/geometry/points';
import { panned } from '../camera';
import type { Surface } from '../surface';

/** The pan starts this far inside the edge, since a full-screen window has no outside. */
const BRINK_PX = 10;
const SPEED = { forEachPixel: 0.012, most: 1.2 };

/** Pans for as long as a drag is held at or past the edge of the map. */
export class EdgePan {
  #frame = 0;

  constructor(readonly surface: Surface) {}

  /** `onpan` lets the drag follow what has come under the pointer. */
  hold(screen: Point, onpan: () => void): void {
    this.stop();
    const { width, height } = this.surface.size;
    const speedOf = (at: number, length: number): number =>
      clamp(
        (clamp(at, BRINK_PX, length - BRINK_PX) - at) * SPEED.forEachPixel,
        -SPEED.most,
        SPEED.most,
      );
    const speed = { x: speedOf(screen.x, width), y: speedOf(screen.y, height) };
    if (!speed.x && !speed.y) return;
    let last = performance.now();
    const advance = (): void => {
      const now = performance.now();
      const elapsed = Math.min(now - last, 50);
      last = now;
      this.surface.look(
        panned(this.surface.camera, { x: speed.x * elapsed, y: speed.y * elapsed }),
      );
      onpan();
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }
}

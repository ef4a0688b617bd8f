import { minus } from '../../../shared/geometry/points';
import { panned } from '../camera';
import type { Surface } from '../surface';
import type { Gesture, Pointer } from './gesture';

export function pan(surface: Surface, start: Pointer): Gesture {
  const { camera } = surface;
  return {
    cursor: 'grabbing',
    pans: true,
    move: ({ screen }) => surface.look(panned(camera, minus(screen, start.screen))),
    finish: () => undefined,
    cancel: () => surface.look(camera),
  };
}

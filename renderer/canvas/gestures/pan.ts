import { offsetBetween } from '../../../shared/scene/plane';
import { panned } from '../camera';
import type { Surface } from '../surface';
import type { Gesture, Pointer } from './gesture';

export function pan(surface: Surface, start: Pointer): Gesture {
  const { camera } = surface;
  return {
    cursor: 'grabbing',
    move: ({ screen }) => surface.look(panned(camera, offsetBetween(start.screen, screen))),
    finish: () => undefined,
    cancel: () => surface.look(camera),
  };
}

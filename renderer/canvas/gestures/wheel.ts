import { z } from 'zod';
import { clamp, type Point } from '../../../shared/geometry/points';
import { preference } from '../../platform/preferences.svelte';
import { panned, zoomed, type Camera } from '../camera';

export const WHEEL_USES = ['guess', 'zoom', 'pan'] as const;
export type WheelUse = (typeof WHEEL_USES)[number];

export const wheelUse = preference('wheel', z.enum(WHEEL_USES), 'guess');

/** A pause this long ends a gesture, with the glide that follows it. */
const GESTURE_GAP_MS = 250;

type Wheeling = Pick<
  WheelEvent,
  'deltaX' | 'deltaY' | 'timeStamp' | 'ctrlKey' | 'metaKey' | 'shiftKey'
>;

/** A wheel starts with a whole notch, and two fingers start gently. */
function looksNotched({ deltaX, deltaY }: Wheeling): boolean {
  return deltaX === 0 && Math.abs(deltaY) >= 50 && Number.isInteger(deltaY);
}

/** A pinch or a mouse wheel zooms, and two fingers pan. The first step of a gesture says which it is. */
export class Wheel {
  #gesture = { zooms: false, latest: -Infinity };

  turn(camera: Camera, event: Wheeling, at: Point, use = wheelUse.value): Camera {
    const { deltaX, deltaY, timeStamp, ctrlKey, metaKey, shiftKey } = event;
    const isNew = timeStamp - this.#gesture.latest > GESTURE_GAP_MS;
    this.#gesture = { zooms: isNew ? looksNotched(event) : this.#gesture.zooms, latest: timeStamp };
    const zooms = use === 'guess' ? this.#gesture.zooms : use === 'zoom';
    return ctrlKey || metaKey || (zooms && !shiftKey)
      ? zoomed(camera, Math.exp(-clamp(deltaY, -20, 20) / 100), at)
      : panned(camera, { x: -deltaX, y: -deltaY });
  }
}

import type { Point } from '../../../shared/geometry/points';
import type { Pen } from '../paint';

export interface Pointer {
  world: Point;
  screen: Point;
  shift: boolean;
  alt: boolean;
}

/** One drag, from the moment that the pointer has moved. It ends in `finish` or in `cancel`. */
export interface Gesture {
  cursor: string;
  /** Set where it moves the view itself, so that the edge must not. */
  pans?: true;
  move(pointer: Pointer): void;
  finish(pointer: Pointer): void;
  cancel?(): void;
  paint?(pen: Pen): void;
}

import type { Box } from '../geometry/boxes';
import type { MapView } from '../views/map-view';
import { overviewOfView, type Overview } from './overview';
import { Scene } from './scene';

/** What a screen shows: a scene near at hand, and an overview from far out. */
export interface Backdrop {
  readonly scene: Scene;
  readonly overview: Overview;
  /** Makes sure that the scene has all that shows in an area. */
  cover(area: Box): void;
}

/** For a view that is small, or that is replaced whole when it changes. */
export function stillBackdrop(view: MapView): Backdrop {
  return { scene: new Scene(view), overview: overviewOfView(view), cover: () => undefined };
}

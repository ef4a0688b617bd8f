import type { ElementId, FrameId } from '../../shared/model/ids';

/** The two frames picked, and what the playthrough panel has lit on the map. */
class RoutePicker {
  from: FrameId | undefined = $state();
  to: FrameId | undefined = $state();
  lit: readonly ElementId[] = $state.raw([]);
  /** The move in hand, while the GM steps through the walk. */
  walked: readonly ElementId[] = $state.raw([]);

  pick(from?: FrameId, to?: FrameId): void {
    this.from = from;
    this.to = to;
  }
}

export const routePicker = new RoutePicker();

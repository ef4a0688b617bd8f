import { idsOf, type BarrierId, type ElementId, type FrameId, type PlaceId } from '../model/ids';
import type { AtlasMap } from '../model/map';

/** Someone went from one place to the next. A side with no place is the real. */
export interface Crossing {
  from: PlaceId | undefined;
  to: PlaceId | undefined;
  /** Absent where the log does not say. */
  by: ElementId | undefined;
}

/** What a party has found out in play. */
export interface Knowledge {
  /** The frames seen, and the hidden things found. */
  discovered: ReadonlySet<ElementId>;
  /** The barriers known to be locked. Any other lock looks closed. */
  knownLocks?: ReadonlySet<BarrierId> | undefined;
  /** The names of the characters in each frame, or in a node that has none. */
  party?: ReadonlyMap<PlaceId, readonly string[]> | undefined;
  numbers?: ReadonlyMap<FrameId, number> | undefined;
  crossings?: readonly Crossing[] | undefined;
  /** The frames that they were shown, with the conduits that lead there. */
  charted?: ReadonlySet<FrameId> | undefined;
  /** The map before play changed it, in which a link to what has been deleted can still be followed. */
  designed?: AtlasMap | undefined;
}

/** The number of each frame that they have seen, lowest first. One that has none yet takes the next. */
export function numbersKnown({
  discovered,
  numbers,
}: Pick<Knowledge, 'discovered' | 'numbers'>): Map<FrameId, number> {
  let last = numbers?.size ?? 0;
  return new Map(
    idsOf('frames', [...discovered])
      .map((id) => [id, numbers?.get(id) ?? ++last] as const)
      .sort(([, a], [, b]) => a - b),
  );
}

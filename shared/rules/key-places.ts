import type { Key } from '../model/contents';
import type { FrameId } from '../model/ids';
import { frameHolding, framesOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';

/** Where a key is to be had. One carried all over a node is taken to be met in its first frame. */
export function frameOfKey(map: AtlasMap, key: Key): FrameId | undefined {
  const carrier = key.carrier && map.occupants[key.carrier];
  if (key.rumoured || carrier?.rumoured) return undefined;
  return frameHolding(map, key) ?? (carrier?.node && framesOf(map, carrier.node)[0]?.id);
}

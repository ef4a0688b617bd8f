import type { Item, Key } from '../model/contents';
import type { FrameId, PlaceId } from '../model/ids';
import { frameHolding, framesOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';

/** Where a key is listed. One carried all over a node is listed in its first frame. */
export function frameOfKey(map: AtlasMap, key: Key): FrameId | undefined {
  const carrier = key.carrier && map.occupants[key.carrier];
  if (key.rumoured || carrier?.rumoured) return undefined;
  return frameHolding(map, key) ?? (carrier?.node && framesOf(map, carrier.node)[0]?.id);
}

/** Everywhere that a thing can be had. A wanderer can be met in any frame of its node. */
export function placesToFind(map: AtlasMap, thing: Key | Item): PlaceId[] {
  const carrier = thing.carrier && map.occupants[thing.carrier];
  if (thing.rumoured || carrier?.rumoured) return [];
  const frame = frameHolding(map, thing);
  const roams = carrier && (!frame || carrier.presence === 'wandering');
  const node = roams && (frame ? map.frames[frame]?.node : carrier.node);
  if (node) return [node, ...framesOf(map, node).map(({ id }) => id)];
  return frame ? [frame] : [];
}

export function isBrought({ brought, rumoured }: Key): boolean {
  return brought && !rumoured;
}

/** Whether the party brings it, or it lies somewhere on the map. */
export function isToBeHad(map: AtlasMap, key: Key): boolean {
  return isBrought(key) || placesToFind(map, key).length > 0;
}

/** Whether opening a lock costs one of its copies. */
export function isSpentByUse({ use }: Key): boolean {
  return use === 'single-use' || use === 'kept' || use === 'moved';
}

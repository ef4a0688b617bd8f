import { isIdOf, type PlaceId } from '../model/ids';
import type { Barrier, Conduit, ConduitEnd } from '../model/links';
import { containerOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';

export function isSecret(thing: { hidden: boolean; rumoured: boolean }): boolean {
  return thing.hidden || thing.rumoured;
}

/** A door that is hidden on either side is left off, since a map cannot show it from one side only. */
export function isSecretBarrier(barrier: Barrier): boolean {
  return isSecret(barrier) || barrier.back?.hidden === true;
}

/** Whether a conduit seems to have this end: a discriminator shows only its apparent destination. */
export function isShownEnd({ discriminator }: Conduit, end: ConduitEnd, index: number): boolean {
  if (end.hidden) return false;
  if (!discriminator || index === discriminator.apparent) return true;
  return index !== discriminator.pass && index !== discriminator.fail;
}

export function shownEnds(conduit: Conduit): ConduitEnd[] {
  return conduit.ends.filter((end, index) => isShownEnd(conduit, end, index));
}

function isWithin(map: AtlasMap, place: PlaceId | undefined, mark: 'hidden' | 'rumoured'): boolean {
  if (!place) return false;
  if (isIdOf('nodes', place)) return map.nodes[place]?.[mark] === true;
  const frame = map.frames[place];
  return frame !== undefined && (frame[mark] || isWithin(map, containerOf(frame), mark));
}

/** Whether a place, or one that it lies in, is only said to exist. */
export function isRumoured(map: AtlasMap, place: PlaceId | undefined): boolean {
  return isWithin(map, place, 'rumoured');
}

/** Whether a place, or one that it lies in, is hidden or only rumoured. */
export function isSecretPlace(map: AtlasMap, place: PlaceId | undefined): boolean {
  return isWithin(map, place, 'hidden') || isRumoured(map, place);
}

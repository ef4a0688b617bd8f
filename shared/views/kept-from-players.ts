import { isA, type ElementId } from '../model/ids';
import { findElement, isThing, type AtlasMap } from '../model/map';
import { holderOf } from '../model/whereabouts';
import { isSecret } from '../rules/secrets';
import { shownToPlayers } from '../rules/shown-to-players';

/** Whether a thing, or what it is in, is kept from players. The story's chapters always are. */
export function isKeptFromPlayers(map: AtlasMap, id: ElementId): boolean {
  const element = findElement(map, id);
  if (isA(element, 'nodes', 'frames', 'barriers', 'conduits', 'vertices'))
    return !shownToPlayers(map).has(id);
  if (!isThing(element)) return true;
  const holder = holderOf(map, id);
  return isSecret(element) || (holder !== undefined && isKeptFromPlayers(map, holder));
}

/** Whether a party has yet to come across something. `met` is all on their map, and all they have found. */
export function isUnmet(map: AtlasMap, met: ReadonlySet<ElementId>, id: ElementId): boolean {
  if (met.has(id)) return false;
  const element = findElement(map, id);
  if (!isA(element, 'keys', 'occupants', 'items') || isSecret(element)) return true;
  const holder = holderOf(map, id);
  return holder === undefined || isUnmet(map, met, holder);
}

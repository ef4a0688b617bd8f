import { freeze } from 'immer';
import type { AtlasMap } from './map';

/** Ends the building of a map: from here on it changes only through edits, and lookups are cached. */
export function freezeMap(map: AtlasMap): AtlasMap {
  return freeze(map, true);
}

import type { PlaceId } from '../../model/ids';
import { allOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import { isRumoured } from '../secrets';
import { isForced, isOpen, placeAtStop, type Stop, type Way } from './way';
import { allWays } from './ways';

export function hasVertice(map: AtlasMap): boolean {
  return allOf(map, 'vertices').some(({ rumoured, frame }) => !rumoured && !isRumoured(map, frame));
}

/** Where travellers come from and go home to. Unmarked conduits count only where no vertice does. */
export function homesOf(withVertice: boolean): readonly Stop[] {
  return withVertice ? ['real'] : ['real', 'unexplored'];
}

/** A place where travellers can start or finish, and the way by which they do. */
export interface Doorstep {
  place: PlaceId;
  way: Way;
}

/** The ways into the map and the ways home that really work. With real places, those are walked. */
export function doorstepsOf(map: AtlasMap): { starts: Doorstep[]; finishes: Doorstep[] } {
  const homes = homesOf(hasVertice(map));
  const ways = [...allWays(map)].filter((way) => isOpen(way) && !isForced(way));
  function joinedTo(outer: 'from' | 'to', inner: 'from' | 'to'): Doorstep[] {
    // A conduit from beyond the map leads first to its own middle.
    const firstStops = ways.filter((way) => homes.includes(way[outer])).map((way) => way[inner]);
    const outside = new Set([...homes, ...firstStops.filter((stop) => !placeAtStop(stop))]);
    return ways.flatMap((way) => {
      const place = placeAtStop(way[inner]);
      return place && outside.has(way[outer]) ? [{ place, way }] : [];
    });
  }
  return { starts: joinedTo('from', 'to'), finishes: joinedTo('to', 'from') };
}

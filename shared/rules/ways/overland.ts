import { memoise } from '../../base/memoise';
import type { FrameId } from '../../model/ids';
import { barriersAt, childrenOf, framesOf, nodesInOrder } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Frame } from '../../model/places';
import { isReal } from '../../model/real-world';
import { frameLocks } from '../frame-locks';
import { gateOf } from '../gates';
import { isRumoured, isSecretPlace } from '../secrets';
import { freeWay, type Stop, type Way } from './way';

// In the real world people walk, so no way need be drawn from one place to the next.

/** An area and all that ways, walls or nesting join it to. */
function joinedTo(map: AtlasMap, start: FrameId): Set<FrameId> {
  const joined = new Set([start]);
  for (const id of joined) {
    const touching = [
      ...barriersAt(map, id).flatMap(({ from, to, rumoured }) => (rumoured ? [] : [from, to])),
      ...childrenOf(map, id).map((child) => child.id),
      map.frames[id]?.parent,
    ];
    for (const next of touching)
      if (next && isReal(map, next) && !isRumoured(map, next)) joined.add(next);
  }
  return joined;
}

/**
 * The areas that can be walked to from the world at large: those marked as an entry and, in a place
 * that marks none and is not sealed, the first of each group of areas that nothing else leads into.
 */
export const approachesOf = memoise((map: AtlasMap): readonly FrameId[] => {
  const places = nodesInOrder(map)
    .filter(({ real }) => real)
    .map(({ id, sealed }) => ({
      sealed,
      areas: framesOf(map, id).filter((area) => !isRumoured(map, area.id)),
    }));
  const marked = places.flatMap(({ areas }) => areas.filter(({ entry }) => entry));
  const obscurity = ({ id, parent }: Frame): number =>
    2 * Number(isSecretPlace(map, id)) + Number(parent !== undefined);
  const unmarked = places
    .flatMap(({ sealed, areas }) => (sealed || areas.some(({ entry }) => entry) ? [] : areas))
    .sort((a, b) => obscurity(a) - obscurity(b));
  const served = new Set<FrameId>();
  return [...marked, ...unmarked].flatMap(({ id, entry }) => {
    if (served.has(id)) return entry ? [id] : [];
    for (const area of joinedTo(map, id)) served.add(area);
    return [id];
  });
});

/** To each of those areas and away from it, from home or from the open country between them. */
export function overlandWays(map: AtlasMap, outside: Extract<Stop, 'real' | 'overland'>): Way[] {
  const approaches = approachesOf(map);
  if (outside === 'overland' && approaches.length < 2) return [];
  return approaches.flatMap((id) => [
    {
      ...freeWay(map, 'overland', id, outside, id),
      gate: gateOf(map, frameLocks(map, id, 'arrival')),
    },
    {
      ...freeWay(map, 'overland', id, id, outside),
      gate: gateOf(map, frameLocks(map, id, 'departure')),
    },
  ]);
}

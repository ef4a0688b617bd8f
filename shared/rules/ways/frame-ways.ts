import { barriersAt, childrenOf } from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Frame } from '../../model/places';
import { isReal } from '../../model/real-world';
import { frameLocks } from '../frame-locks';
import { gateOf } from '../gates';
import { frameLevel } from '../levels';
import { actionsToPass, freeWay, isOpen, type Way } from './way';

// The ways for which no link is drawn.

/** The frame and those nested in it, but for any with a barrier drawn to it, if they are all adjacent. */
function crowdIn(map: AtlasMap, holder: Frame): Frame[] {
  if (!holder.allAdjacent) return [];
  const linked = new Set(
    barriersAt(map, holder.id).flatMap(({ from, to, rumoured }) => (rumoured ? [] : [from, to])),
  );
  return [holder, ...childrenOf(map, holder.id).filter(({ id }) => !linked.has(id))];
}

/** Into the crowd from each of its frames, and out of it to each, as if by closed barriers. */
export function crowdWays(map: AtlasMap, holder: Frame): Way[] {
  const middle = `crowd in ${holder.id}` as const;
  return crowdIn(map, holder).flatMap(({ id }) => {
    const leaving = gateOf(map, frameLocks(map, id, 'departure'));
    const entering = gateOf(map, frameLocks(map, id, 'arrival'));
    const actions = actionsToPass('closed', frameLevel(map, id), entering !== undefined);
    const counts = Number(!isReal(map, id));
    return [
      {
        ...freeWay(map, 'crowd', holder.id, id, middle),
        gate: leaving,
        actions: leaving ? counts : 0,
      },
      {
        ...freeWay(map, 'crowd', holder.id, middle, id),
        gate: entering,
        actions: counts * actions,
      },
    ];
  });
}

export function ejectionWay(map: AtlasMap, { id, ejects }: Frame): Way | undefined {
  return ejects && freeWay(map, 'ejection', id, id, ejects.to);
}

/** Where the hazard met on setting out sends its victims. */
export function redirectionWay(map: AtlasMap, way: Way): Way | undefined {
  const to = way.hazard?.redirect;
  if (!to || way.from === way.via || !isOpen(way)) return undefined;
  return freeWay(map, 'redirection', way.via, way.from, to);
}

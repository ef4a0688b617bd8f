import { isIdOf } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isPlugIn } from '../rules/transit';
import { ahead, behind, type Passage, type Place, type TravelGraph } from './graph';
import { spread } from './walks';

export interface Reach {
  /** What travellers can get to, bypassing locks where they must. Nearest first. */
  reached: ReadonlySet<Place>;
  /** The frames among those from which they cannot get home. */
  stranded: ReadonlySet<Place>;
}

/** An ancient layer has no frames to link, and its own rule for escaping. */
export function isOrdinaryFrame(map: AtlasMap, { frame }: Place): boolean {
  return frame !== undefined && !(frame.node && map.nodes[frame.node]?.ancientLayer);
}

function isByPlugIn(map: AtlasMap, { via }: Passage): boolean {
  return isIdOf('vertices', via) && isPlugIn(map.vertices[via]);
}

export function reachOf(map: AtlasMap, { origin, outside, waysIn, waysOut }: TravelGraph): Reach {
  const reached = spread([origin], ahead);
  const leadsOut = spread([outside], behind);
  const lost = [...reached].filter((place) => !leadsOut.has(place));

  // Those who came another way have no body waiting at a plug-in vertice.
  const plugIns = new Set(waysOut.filter((passage) => isByPlugIn(map, passage)));
  if (plugIns.size > 0) {
    const leadsToBody = spread([outside], ({ entrances }) =>
      entrances.filter((passage) => !plugIns.has(passage)).map(({ from }) => from),
    );
    const visited = spread(
      waysIn.filter((passage) => !isByPlugIn(map, passage)).map(({ to }) => to),
      ({ exits }) => exits.filter(({ way }) => way.kind !== 'vertice').map(({ to }) => to),
    );
    for (const place of visited) if (!leadsToBody.has(place)) lost.push(place);
  }
  return { reached, stranded: new Set(lost.filter((place) => isOrdinaryFrame(map, place))) };
}

import { frameIdsOf } from '../analysis/graph';
import { allOf } from '../model/lookup';
import { isReal } from '../model/real-world';
import { isBroken } from '../rules/transit';
import type { Check } from './check';
import { addVerticeTo, markWay, openVertice } from './fixes';

export const noWayIn: Check = {
  id: 'no-way-in',
  severity: 'warning',
  title: 'No way in',

  *find(map, { graph }) {
    const isBare = [...graph.placeOf.values()].every(({ node }) => node?.real);
    if (isBare && allOf(map, 'frames').length > 0)
      yield { message: 'Nobody can get in: every frame is only rumoured.', subjects: [] };
    if (graph.origin.exits.length > 0 || isBare) return;
    const vertice = allOf(map, 'vertices').find(
      (one) => one.frame && !one.rumoured && (one.direction === 'out' || isBroken(one)),
    );
    const frame = graph.places.find(({ frame }) => frame && !isReal(map, frame.id))?.frame;
    yield {
      message: graph.hasVertice
        ? 'Nobody can get in: no vertice lets travellers into a frame, and no frame is marked as an entry.'
        : 'Nobody can get in. Add a vertice, an unexplored conduit or a frame marked as an entry.',
      subjects: [],
      fix:
        markWay(map, frameIdsOf(graph.places), 'wayIn') ??
        (vertice ? openVertice(map, vertice) : frame && addVerticeTo(map, frame.id)),
    };
  },
};

import { firstInside, frameIdsOf, type TravelGraph } from '../analysis/graph';
import type { Edit } from '../edits/edit';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isBroken } from '../rules/transit';
import type { Check } from './check';
import { addVerticeTo, markWay, openVertice } from './fixes';

/** Whether the GM has yet to draw anywhere to go. */
export function isBlank(map: AtlasMap): boolean {
  return allOf(map, 'frames').length === 0 && allOf(map, 'nodes').every(({ real }) => real);
}

/** What might let travellers in, the likeliest first. */
export function* waysIn(map: AtlasMap, graph: TravelGraph): Generator<Edit, undefined> {
  const marking = markWay(map, frameIdsOf(graph.places), 'wayIn');
  if (marking) yield marking;
  const vertice = allOf(map, 'vertices').find(
    (one) => one.frame && !one.rumoured && (one.direction === 'out' || isBroken(one)),
  );
  if (vertice) yield openVertice(map, vertice);
  const frame = firstInside(map, graph)?.frame;
  if (frame) yield addVerticeTo(map, frame.id);
}

function whyNot(map: AtlasMap, graph: TravelGraph): string {
  if (isBlank(map)) return 'Nobody can get in: the map has no frames yet.';
  if ([...graph.placeOf.values()].every(({ node }) => node?.real))
    return 'Nobody can get in: every frame is only rumoured.';
  return graph.hasVertice
    ? 'Nobody can get in: no vertice lets travellers into a frame, and no frame is marked as an entry.'
    : 'Nobody can get in. Add a vertice, an unexplored conduit or a frame marked as an entry.';
}

export const noWayIn: Check = {
  id: 'no-way-in',
  severity: 'warning',
  title: 'No way in',

  *find(map, { graph }) {
    if (graph.origin.exits.length > 0) return;
    yield { message: whyNot(map, graph), subjects: [], fix: waysIn(map, graph).next().value };
  },
};

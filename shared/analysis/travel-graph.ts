import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { isRumoured } from '../rules/secrets';
import { hasVertice, homesOf } from '../rules/ways/starts';
import { isArrival, isOpen, type Stop } from '../rules/ways/way';
import { allWays } from '../rules/ways/ways';
import { appended } from './appended';
import { newPlace, passageBy, type Place, type TravelGraph } from './graph';
import { finish, forEachInSteps, oncePerMap, type Steps } from './steps';

export const travelGraphSteps = oncePerMap(function* (map): Steps<TravelGraph> {
  const places: Place[] = [];
  const placeOf = new Map<Stop, Place>();
  function addPlace(stop?: Stop, frame?: Frame, node?: MapNode): Place {
    const place = newPlace(places.length, frame, node);
    places.push(place);
    if (stop) placeOf.set(stop, place);
    return place;
  }

  const [origin, outside] = [addPlace(), addPlace()];
  const graph: TravelGraph = {
    places,
    placeOf,
    origin,
    outside,
    waysIn: [],
    waysOut: [],
    hasVertice: hasVertice(map),
  };
  yield* forEachInSteps(allOf(map, 'frames'), (frame) => {
    if (!isRumoured(map, frame.id)) addPlace(frame.id, frame);
  });
  for (const node of allOf(map, 'nodes')) if (!node.rumoured) addPlace(node.id, undefined, node);

  const homes = homesOf(graph.hasVertice);
  function placeAt(stop: Stop, home: Place): Place | undefined {
    if (stop !== 'real' && stop !== 'unexplored') return placeOf.get(stop) ?? addPlace(stop);
    return homes.includes(stop) ? home : undefined;
  }
  yield* forEachInSteps(allWays(map), (way) => {
    if (!isOpen(way)) return;
    const [from, to] = [placeAt(way.from, origin), placeAt(way.to, outside)];
    if (!from || !to) return;
    const passage = passageBy(way, from, to);
    from.exits = appended(from.exits, passage);
    to.entrances = appended(to.entrances, passage);
    if (way.kind === 'vertice') graph[isArrival(map, way) ? 'waysIn' : 'waysOut'].push(passage);
    else if (from === origin && !way.real) graph.waysIn.push(passage);
    else if (to === outside && !way.real) graph.waysOut.push(passage);
  });
  return graph;
});

/** Every move that the map allows. Walls, destroyed links and rumours make none. */
export function travelGraph(map: AtlasMap): TravelGraph {
  return finish(travelGraphSteps(map));
}

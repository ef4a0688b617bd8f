import { groupBy } from '../base/group-by';
import type { FrameId } from '../model/ids';
import {
  isUnexplored,
  placeAtEnd,
  sideOf,
  type Barrier,
  type Conduit,
  type Vertice,
} from '../model/links';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { actionsToPass, barrierGate, DIRECTIONS, isPassable } from '../rules/barriers';
import { endGate } from '../rules/conduits';
import { verticeGate } from '../rules/contents';
import { entryFrames } from '../rules/entry-frames';
import { frameLocks } from '../rules/frame-locks';
import { gateOf } from '../rules/gates';
import { barrierLevel, endLevel, FALLBACK_LEVEL, frameLevel } from '../rules/levels';
import { arrivalFrame, conduitWorks, letsArrive, letsDepart, letsOut } from '../rules/transit';
import { addPassage, addPlace, type Passage, type Place, type TravelGraph } from './graph';
import { finish, forEachInSteps, oncePerMap, type Steps } from './steps';
import { spread } from './walks';

function addFreePassage(from: Place, to: Place, via: Passage['via'], forced = false): void {
  addPassage({ from, to, via, actions: 0, gate: undefined, forced });
}

function addWithRedirection(graph: TravelGraph, passage: Passage): void {
  addPassage(passage);
  const redirect = passage.hazard?.hazard.redirect;
  const target = redirect && graph.placeOf.get(redirect);
  if (target) addFreePassage(passage.from, target, passage.via, true);
}

function addBarrier(map: AtlasMap, graph: TravelGraph, barrier: Barrier): void {
  const [first, second] = [graph.placeOf.get(barrier.from), graph.placeOf.get(barrier.to)];
  if (!first || !second || barrier.rumoured) return;
  for (const direction of DIRECTIONS) {
    if (!isPassable(barrier, direction)) continue;
    const [from, to] = direction === 'forward' ? [first, second] : [second, first];
    const { state, hazard } = sideOf(barrier, direction);
    const level = barrierLevel(map, barrier, direction);
    const gate = barrierGate(map, barrier, direction, graph.entries);
    const actions = actionsToPass(state, level, gate !== undefined);
    const via = barrier.id;
    addWithRedirection(graph, {
      from,
      to,
      via,
      actions,
      gate,
      hazard: hazard && { hazard, level },
    });
  }
}

function addConduit(map: AtlasMap, graph: TravelGraph, conduit: Conduit): void {
  if (!conduitWorks(conduit)) return;
  const middle = addPlace(graph.places);
  const via = conduit.id;
  for (const end of conduit.ends) {
    const id = placeAtEnd(end);
    const place = id && graph.placeOf.get(id);
    const leadsOffMap = isUnexplored(end) && !graph.hasVertice;
    const level = end.lock?.level ?? endLevel(map, end) ?? FALLBACK_LEVEL;
    const hazard = end.hazard && { hazard: end.hazard, level };

    const from = leadsOffMap ? graph.origin : place;
    if (from && letsDepart(end)) {
      const gate = endGate(map, conduit, end, 'departure', graph.entries);
      addWithRedirection(graph, { from, to: middle, via, actions: gate ? 2 : 1, gate, hazard });
    }
    const to = leadsOffMap ? graph.outside : place;
    if (to && letsArrive(end)) {
      const gate = endGate(map, conduit, end, 'arrival', graph.entries);
      addPassage({ from: middle, to, via, actions: gate ? 1 : 0, gate, hazard });
    }
  }
}

function addVertice(map: AtlasMap, graph: TravelGraph, vertice: Vertice): void {
  const via = vertice.id;
  const arrival = arrivalFrame(vertice);
  const to = arrival && graph.placeOf.get(arrival);
  if (to) {
    const gate = verticeGate(map, vertice, 'arrival');
    addPassage({ from: graph.origin, to, via, actions: gate ? 2 : 1, gate });
  }
  const from = vertice.frame && graph.placeOf.get(vertice.frame);
  if (from && letsOut(vertice)) {
    const gate = verticeGate(map, vertice, 'departure');
    addPassage({ from, to: graph.outside, via, actions: gate ? 2 : 1, gate });
  }
}

/** Joins a frame and its nested frames as if by closed barriers, but for those with one drawn to it. */
function addCrowd(map: AtlasMap, graph: TravelGraph, parent: Place, members: Frame[]): void {
  const via = parent.frame?.id;
  if (!via) return;
  const middle = addPlace(graph.places);
  for (const { id } of members) {
    const place = graph.placeOf.get(id);
    if (!place) continue;
    const leaving = gateOf(map, frameLocks(map, id, 'departure', graph.entries));
    addPassage({ from: place, to: middle, via, actions: leaving ? 1 : 0, gate: leaving });
    const gate = gateOf(map, frameLocks(map, id, 'arrival', graph.entries));
    const actions = actionsToPass('closed', frameLevel(map, id), gate !== undefined);
    addPassage({ from: middle, to: place, via, actions, gate });
  }
}

function framesLinkedToParent(map: AtlasMap): Set<FrameId> {
  const linked = new Set<FrameId>();
  for (const { from, to, rumoured } of allOf(map, 'barriers')) {
    if (!rumoured && map.frames[from]?.parent === to) linked.add(from);
    if (!rumoured && map.frames[to]?.parent === from) linked.add(to);
  }
  return linked;
}

export const travelGraphSteps = oncePerMap(function* (map): Steps<TravelGraph> {
  const frames = allOf(map, 'frames');
  const nested = groupBy(frames, (frame) => (frame.parent ? [frame.parent] : []));
  const rumoured = spread(
    frames.filter((frame) => frame.rumoured || (frame.node && map.nodes[frame.node]?.rumoured)),
    (frame) => nested.get(frame.id) ?? [],
  );
  const vertices = allOf(map, 'vertices').filter((vertice) => {
    const frame = vertice.frame && map.frames[vertice.frame];
    return !vertice.rumoured && !(frame && rumoured.has(frame));
  });
  yield;

  const places: Place[] = [];
  const graph: TravelGraph = {
    places,
    placeOf: new Map(),
    origin: addPlace(places),
    outside: addPlace(places),
    entries: entryFrames(map),
    hasVertice: vertices.length > 0,
  };
  yield* forEachInSteps(frames, (frame) => {
    if (!rumoured.has(frame)) graph.placeOf.set(frame.id, addPlace(places, frame));
  });
  for (const node of allOf(map, 'nodes')) {
    if (!node.rumoured) graph.placeOf.set(node.id, addPlace(places, undefined, node));
  }
  yield* forEachInSteps(allOf(map, 'barriers'), (one) => addBarrier(map, graph, one));
  yield* forEachInSteps(allOf(map, 'conduits'), (one) => addConduit(map, graph, one));
  for (const vertice of vertices) addVertice(map, graph, vertice);

  // A mark on the frame where a vertice delivers must not become a way round that vertice's lock.
  const delivered = new Set(graph.origin.exits.map((passage) => passage.to));
  let linked: Set<FrameId> | undefined;
  for (const frame of frames) {
    if (!frame.entry && !frame.ejects && !frame.allAdjacent) continue;
    const place = graph.placeOf.get(frame.id);
    if (!place) continue;
    if (frame.entry && !delivered.has(place)) addFreePassage(graph.origin, place, frame.id);
    const ejectsTo = frame.ejects && graph.placeOf.get(frame.ejects.to);
    if (ejectsTo) addFreePassage(place, ejectsTo, frame.id, true);
    if (frame.allAdjacent) {
      const drawn = (linked ??= framesLinkedToParent(map));
      const members = (nested.get(frame.id) ?? []).filter((child) => !drawn.has(child.id));
      addCrowd(map, graph, place, [frame, ...members]);
    }
  }
  return graph;
});

/** Every move that the map allows. Walls, destroyed links and rumours make none. */
export function travelGraph(map: AtlasMap): TravelGraph {
  return finish(travelGraphSteps(map));
}

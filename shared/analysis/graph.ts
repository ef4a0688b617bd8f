import type { FrameId, NodeId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { isReal } from '../model/real-world';
import type { Stop, Way } from '../rules/ways/way';

/**
 * Somewhere a traveller can be. With neither frame nor node it is only a meeting of passages:
 * the middle of a conduit or of a crowd of adjacent frames, or the world beyond the map.
 */
export interface Place {
  index: number;
  frame: Frame | undefined;
  /** A place with no frames to stand in, such as an ancient layer. */
  node: MapNode | undefined;
  exits: Passage[];
  entrances: Passage[];
}

/** An open way, between the places of a graph. */
export interface Passage extends Pick<Way, 'via' | 'actions' | 'gate'> {
  from: Place;
  to: Place;
  way: Way;
}

export interface TravelGraph {
  places: Place[];
  /** Holds no place that is only rumoured. */
  placeOf: Map<Stop, Place>;
  /** Its exits are the ways into the map. */
  origin: Place;
  /** Its entrances are the ways out. */
  outside: Place;
  /** The passages into the datasphere and out of it, wherever in the real world their other side is. */
  waysIn: Passage[];
  waysOut: Passage[];
  hasVertice: boolean;
}

export function newPlace(index: number, frame?: Frame, node?: MapNode): Place {
  return { index, frame, node, exits: [], entrances: [] };
}

export function passageBy(way: Way, from: Place, to: Place): Passage {
  return { from, to, way, via: way.via, actions: way.actions, gate: way.gate };
}

export function idOfPlace(place: Place): FrameId | NodeId | undefined {
  return (place.frame ?? place.node)?.id;
}

export function frameIdsOf(places: Iterable<Place>): FrameId[] {
  const ids: FrameId[] = [];
  for (const { frame } of places) if (frame) ids.push(frame.id);
  return ids;
}

export function ahead(place: Place): Place[] {
  return place.exits.map((passage) => passage.to);
}

export function behind(place: Place): Place[] {
  return place.entrances.map((passage) => passage.from);
}

/** The first frame that is in the datasphere. */
export function firstInside(map: AtlasMap, { places }: TravelGraph): Place | undefined {
  return places.find(({ frame }) => frame && !isReal(map, frame.id));
}

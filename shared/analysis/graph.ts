import type { BarrierId, ConduitId, FrameId, NodeId, VerticeId } from '../model/ids';
import type { Hazard } from '../model/locks';
import type { Frame, MapNode } from '../model/places';
import type { Gate } from '../rules/gates';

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

/** One move in one direction. A conduit trip is two: into its middle, and out again. */
export interface Passage {
  from: Place;
  to: Place;
  /** A frame where no link is drawn: it is marked as an entry, ejects, or holds adjacent frames. */
  via: BarrierId | ConduitId | VerticeId | FrameId;
  /** With the key in hand. */
  actions: number;
  gate: Gate | undefined;
  hazard?: { hazard: Hazard; level: number };
  /** An ejection or a hazard's redirection: it can happen, but nobody can plan on it. */
  forced?: boolean;
}

export interface TravelGraph {
  places: Place[];
  /** Holds no frame that is only rumoured. */
  placeOf: Map<FrameId | NodeId, Place>;
  /** Its exits are the ways into the map. */
  origin: Place;
  /** Its entrances are the ways out. */
  outside: Place;
  entries: ReadonlySet<FrameId>;
  hasVertice: boolean;
}

export function addPlace(places: Place[], frame?: Frame, node?: MapNode): Place {
  const place: Place = { index: places.length, frame, node, exits: [], entrances: [] };
  places.push(place);
  return place;
}

export function addPassage(passage: Passage): void {
  passage.from.exits.push(passage);
  passage.to.entrances.push(passage);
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

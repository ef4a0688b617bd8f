import type { ElementId, FrameId, KeyId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import type { Gate } from '../rules/gates';
import { analysisSteps, type Analysis } from './analysis';
import { ahead, frameIdsOf, idOfPlace, type Passage, type Place } from './graph';
import type { Steps } from './steps';
import { circuits } from './walks';

/** One step in opening the map. */
export interface Opening {
  /** Absent on the first step, which is what the ways in give for nothing. */
  gate: Gate | undefined;
  bypassed: boolean;
  /** Whether it comes after a bypass, so that keys alone never open it. */
  bypassOnly: boolean;
  keysUsed: readonly KeyId[];
  frames: FrameId[];
  keysFound: KeyId[];
}

export interface PointOfNoReturn {
  via: ElementId;
  /** Absent where a conduit has no single near or far end. */
  from: FrameId | undefined;
  to: FrameId | undefined;
  strands: boolean;
}

export interface Playthrough {
  waysIn: ElementId[];
  /** Those that can be reached. */
  waysOut: ElementId[];
  goals: { frame: FrameId; reached: boolean; stranded: boolean }[];
  stranded: FrameId[];
  openings: Opening[];
  pointsOfNoReturn: PointOfNoReturn[];
}

function openingsOf({ unlocking }: Analysis): Opening[] {
  const openings: Opening[] = [];
  let bypassOnly = false;
  for (const { lock, places, keysFound } of unlocking.stages) {
    const bypassed = lock?.bypassed ?? false;
    bypassOnly ||= bypassed;
    const keysUsed = lock && !bypassed ? unlocking.firstWayTo[lock.passage.to.index]?.keys : [];
    const frames = frameIdsOf(places);
    if (!lock && frames.length === 0) continue;
    const gate = lock?.gate;
    openings.push({ gate, bypassed, bypassOnly, keysUsed: keysUsed ?? [], frames, keysFound });
  }
  return openings;
}

/** The frame at one end of a passage, looking past the middle of a conduit. */
function frameBeyond(place: Place, next: Place[], not: Place): FrameId | undefined {
  if (place.frame || place.node) return place.frame?.id;
  const others = next.filter((other) => other !== not);
  return others.length === 1 ? others[0]?.frame?.id : undefined;
}

/** The moves after which no chain of passages leads back. */
function pointsOfNoReturn({ graph, reached, stranded }: Analysis): PointOfNoReturn[] {
  const circuitOf = circuits([graph.origin], ahead);
  const points = new Map<ElementId, PointOfNoReturn>();
  for (const place of reached) {
    if (place === graph.origin) continue;
    for (const { to, via } of place.exits) {
      if (to === graph.outside || circuitOf(to) === circuitOf(place)) continue;
      const sources = place.frame ? [] : place.entrances.map((passage) => passage.from);
      if (points.has(via) || (sources.length === 1 && sources[0] === graph.origin)) continue;
      const far = frameBeyond(to, to.frame ? [] : ahead(to), place);
      const farPlace = far && graph.placeOf.get(far);
      const strands = farPlace !== undefined && stranded.has(farPlace) && !stranded.has(place);
      points.set(via, { via, from: frameBeyond(place, sources, to), to: far, strands });
    }
  }
  return [...points.values()];
}

export function* playthroughSteps(map: AtlasMap): Steps<Playthrough> {
  const analysis = yield* analysisSteps(map);
  const { graph, reached, stranded } = analysis;
  const linksOf = (passages: Passage[]): ElementId[] => [
    ...new Set(passages.map(({ via }) => via)),
  ];
  // With no datasphere to get into, it is the real place that is walked into and out of.
  const isAllReal = graph.places.every(
    (place) => !idOfPlace(place) || isReal(map, idOfPlace(place)),
  );
  const isReached = ({ from }: Passage): boolean => reached.has(from);
  const openings = openingsOf(analysis);
  yield;
  return {
    waysIn: linksOf(isAllReal ? graph.origin.exits : graph.waysIn.filter(isReached)),
    waysOut: linksOf((isAllReal ? graph.outside.entrances : graph.waysOut).filter(isReached)),
    goals: graph.places.flatMap((place) =>
      place.frame?.goal
        ? [{ frame: place.frame.id, reached: reached.has(place), stranded: stranded.has(place) }]
        : [],
    ),
    stranded: frameIdsOf(stranded),
    openings,
    pointsOfNoReturn: pointsOfNoReturn(analysis),
  };
}

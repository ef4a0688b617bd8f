import { endName } from '../describe/conduit-facts';
import { mentionOf } from '../describe/stating';
import { isA, isIdOf, type ElementId, type FrameId, type PlaceId } from '../model/ids';
import {
  directionFrom,
  framesOfCrossing,
  sideOf,
  type Barrier,
  type Conduit,
} from '../model/links';
import type { Site } from '../model/play/fields';
import { findElement, nameOf, type AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { lockNumbers, type LockNumbers } from '../rules/gates';
import type { HazardNumbers } from '../rules/hazards';
import { endPassed, isOpen, placeAtStop, type Way } from '../rules/ways/way';
import { waysFrom, type WayOn } from '../rules/ways/ways';
import { joined } from '../text/wording';
import type { PlayState } from './state';

/** One point on the way at which a lock or a hazard can be met. */
export interface Threshold {
  site: Site;
  /** `the barrier to Cell` */
  name: string;
  lock: LockNumbers | undefined;
  hazard: HazardNumbers | undefined;
}

export interface Destination {
  /** Absent at an unexplored end. */
  place: PlaceId | undefined;
  /** The far end of a conduit, by its index. */
  end?: number | undefined;
  threshold?: Threshold;
}

/** A way on from a place, or a wall, as the party meets it. */
export interface Exit {
  /** Tells it from the other exits of its place. */
  key: string;
  via: Way['via'];
  from: PlaceId;
  /** Where it leads. */
  name: string;
  /** `locked`, `wall`, `conduit` */
  nature: string;
  /** It, or the frame behind it, has to be noticed. */
  hidden: boolean;
  /** With any key in hand. Absent where there is no passing. */
  actions: number | undefined;
  threshold: Threshold;
  destinations: Destination[];
  /** What it is described from. */
  wayOn: WayOn;
}

export function siteOf({ kind, via, from, to }: Way): Site {
  const at = placeAtStop(from) ?? placeAtStop(to);
  if (kind === 'conduit') return { on: via, ...(at && { at }) };
  return { on: kind === 'crowd' ? (at ?? via) : via };
}

function hiddenFrameAt(map: AtlasMap, { to }: Way): FrameId | undefined {
  return isIdOf('frames', to) && map.frames[to]?.hidden ? to : undefined;
}

/** Whether a way, or the frame that it comes out in, is hidden and has yet to be found. */
export function isUnfound({ map, discovered }: PlayState, way: Way): boolean {
  const isDrawn = !isIdOf('frames', way.via);
  if (isDrawn && discovered.has(way.via)) return false;
  const ahead = way.kind === 'entry' ? undefined : hiddenFrameAt(map, way);
  return way.hidden || (ahead !== undefined && !discovered.has(ahead));
}

/** What has to be revealed before an exit can be taken. A fork with an end in plain sight needs nothing. */
export function secretOf(
  state: PlayState,
  { via, wayOn, destinations }: Exit,
): ElementId | undefined {
  const ends = wayOn.onward.filter(isOpen);
  const isSecret =
    isUnfound(state, wayOn.way) || (ends.length > 0 && ends.every((end) => isUnfound(state, end)));
  if (!isSecret) return undefined;
  return isIdOf('frames', via) ? destinations[0]?.place : via;
}

/** The hidden frames that an exit may come out in, and that the party has not seen. */
export function unseenBeyond({ map, discovered }: PlayState, { destinations }: Exit): FrameId[] {
  return destinations.flatMap(({ place }) =>
    place && isIdOf('frames', place) && map.frames[place]?.hidden && !discovered.has(place)
      ? place
      : [],
  );
}

function thresholdAt(map: AtlasMap, way: Way, name: string): Threshold {
  return {
    site: siteOf(way),
    name,
    lock: way.gate && lockNumbers(map, way.gate),
    hazard: way.hazard,
  };
}

function endThreshold(map: AtlasMap, way: Way): Threshold {
  return thresholdAt(map, way, `the conduit at ${endName(map, endPassed(map, way))}`);
}

export function verticeThreshold(map: AtlasMap, way: Way): Threshold {
  return thresholdAt(map, way, nameOf(map, way.via));
}

function exitBy(
  map: AtlasMap,
  from: PlaceId,
  wayOn: WayOn,
): Omit<Exit, 'name' | 'nature' | 'threshold' | 'destinations'> {
  const { way, onward } = wayOn;
  const last = onward.length > 0 ? onward : [way];
  return {
    key: way.via,
    via: way.via,
    from,
    hidden: way.hidden || last.every((each) => hiddenFrameAt(map, each)),
    actions: way.obstacle ? undefined : way.actions,
    wayOn,
  };
}

function barrierExit(map: AtlasMap, from: PlaceId, wayOn: WayOn, barrier: Barrier): Exit {
  const { way } = wayOn;
  const direction = directionFrom(barrier, from);
  const [, to] = framesOfCrossing(barrier, direction);
  const name = nameOf(map, to);
  const state = way.gate ? 'locked' : sideOf(barrier, direction).state;
  return {
    ...exitBy(map, from, wayOn),
    name,
    nature: way.obstacle === 'one-way' ? 'one-way, inwards' : state,
    threshold: thresholdAt(
      map,
      way,
      `the ${way.real ? 'door' : 'barrier'} from ${nameOf(map, from)} to ${name}`,
    ),
    destinations: [{ place: to }],
  };
}

function conduitExit(map: AtlasMap, from: PlaceId, wayOn: WayOn, conduit: Conduit): Exit {
  const { way, onward } = wayOn;
  const destinations = (way.obstacle ? [] : onward.filter(isOpen)).map((out) => ({
    place: placeAtStop(out.to),
    end: out.end,
    threshold: endThreshold(map, out),
  }));
  const works = destinations.length > 0;
  const kind = conduit.discriminator ? 'discriminator' : 'conduit';
  return {
    ...exitBy(map, from, wayOn),
    key: `${way.via} ${way.end}`,
    name: joined(
      onward.map((out) => endName(map, endPassed(map, out))),
      'or',
    ),
    nature: works ? kind : way.obstacle === 'dead' ? 'dead conduit' : 'arrivals only',
    actions: works ? way.actions : undefined,
    threshold: endThreshold(map, way),
    destinations,
  };
}

function verticeExit(map: AtlasMap, from: PlaceId, wayOn: WayOn): Exit {
  const threshold = verticeThreshold(map, wayOn.way);
  const { obstacle, to } = wayOn.way;
  const nature = obstacle ? `vertice, no way ${isReal(map, from) ? 'in' : 'out'}` : 'vertice';
  const place = obstacle ? undefined : placeAtStop(to);
  const destinations = place ? [{ place }] : [];
  return { ...exitBy(map, from, wayOn), name: threshold.name, nature, threshold, destinations };
}

/** One to each other frame of a crowd, or area that can be walked to. */
function crowdExits(map: AtlasMap, from: PlaceId, { way, onward }: WayOn): Exit[] {
  return onward.flatMap((into) => {
    const place = placeAtStop(into.to);
    if (!place) return [];
    const { name } = mentionOf(map, place, from);
    const gated = into.gate || !way.gate ? into : way;
    return {
      ...exitBy(map, from, { way, onward: [into] }),
      key: `${way.kind} ${place}`,
      via: into.via,
      name,
      nature: gated.gate ? 'locked' : way.kind === 'overland' ? 'on foot' : 'adjacent',
      actions: way.actions + into.actions,
      threshold: thresholdAt(map, gated, `the way into ${name}`),
      destinations: [{ place }],
    };
  });
}

/** What is only rumoured is no exit, as it is no route. */
export function exitsOf(map: AtlasMap, place: PlaceId): Exit[] {
  return waysFrom(map, place).flatMap(({ way, onward }) => {
    const wayOn = { way, onward: onward.filter(({ rumoured }) => !rumoured) };
    if (way.rumoured || (onward.length > 0 && wayOn.onward.length === 0)) return [];
    const link = findElement(map, way.via);
    if (isA(link, 'barriers')) return barrierExit(map, place, wayOn, link);
    if (isA(link, 'conduits')) return conduitExit(map, place, wayOn, link);
    return isA(link, 'vertices') ? verticeExit(map, place, wayOn) : crowdExits(map, place, wayOn);
  });
}

export function thresholdsOf({ threshold, destinations }: Exit): Threshold[] {
  return [threshold, ...destinations.flatMap((destination) => destination.threshold ?? [])];
}

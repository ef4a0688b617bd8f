import type { Passage } from '../analysis/graph';
import { travelGraph } from '../analysis/travel-graph';
import type { Fact } from '../describe/fact';
import { barrierFacts, conduitEndFacts } from '../describe/link-facts';
import { endName, verticeFacts } from '../describe/link-facts';
import { lockFacts } from '../describe/lock-facts';
import {
  isIdOf,
  type BarrierId,
  type ConduitId,
  type FrameId,
  type PlaceId,
  type VerticeId,
} from '../model/ids';
import {
  directionFrom,
  placeAtEnd,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../model/links';
import type { Hazard } from '../model/locks';
import type { Site } from '../model/log';
import { barriersAt, conduitsAt, verticesIn } from '../model/lookup';
import { nameOf, type AtlasMap } from '../model/map';
import { barrierNumbers, isSolid } from '../rules/barriers';
import { conduitEndNumbers } from '../rules/conduits';
import { verticeGate, verticeNumbers } from '../rules/contents';
import { lockNumbers, type LockNumbers } from '../rules/gates';
import type { HazardNumbers } from '../rules/hazards';
import { conduitWorks, letsArrive, letsDepart, letsOut } from '../rules/transit';
import { joined } from '../text/wording';
import { frameAt } from './state';

/** One point on the way at which a lock or a hazard can be met. */
export interface Threshold {
  site: Site;
  /** `the barrier to Cell` */
  name: string;
  lock: LockNumbers | undefined;
  hazard: (Hazard & HazardNumbers) | undefined;
}

export interface Destination {
  /** Absent at an unexplored end. */
  place: PlaceId | undefined;
  /** The far end of a conduit, by its index. */
  end?: number;
  threshold?: Threshold;
}

/** A way on from a place, or a wall, as the party meets it. */
export interface Exit {
  /** Tells it from the other exits of its place. */
  key: string;
  via: BarrierId | ConduitId | VerticeId | FrameId;
  from: PlaceId;
  /** Where it leads. */
  name: string;
  /** `locked`, `wall`, `conduit` */
  nature: string;
  hidden: boolean;
  /** With any key in hand. Absent where there is no passing. */
  actions: number | undefined;
  threshold: Threshold;
  destinations: Destination[];
  facts: Fact[];
}

function hazardAt(hazard?: Hazard, numbers?: HazardNumbers): Threshold['hazard'] {
  return hazard && numbers && { ...hazard, ...numbers };
}

function barrierExit(map: AtlasMap, barrier: Barrier, from: FrameId): Exit {
  const direction = directionFrom(barrier, from);
  const { to, state, actions, lock, hazard } = barrierNumbers(map, barrier, direction);
  const side = sideOf(barrier, direction);
  const name = nameOf(map, to);
  const isBackwards = actions === undefined && !isSolid(state);
  return {
    key: barrier.id,
    via: barrier.id,
    from,
    name,
    nature: isBackwards ? 'one-way, inwards' : lock ? 'locked' : state,
    hidden: side.hidden || (map.frames[to]?.hidden ?? false),
    actions,
    threshold: {
      site: { on: barrier.id },
      name: `the barrier from ${nameOf(map, from)} to ${name}`,
      lock,
      hazard: hazardAt(side.hazard, hazard),
    },
    destinations: [{ place: to }],
    facts: barrierFacts(map, barrier, direction),
  };
}

function endThreshold(
  map: AtlasMap,
  conduit: Conduit,
  end: ConduitEnd,
  leaving: boolean,
): Threshold {
  const { departureLock, arrivalLock, hazard } = conduitEndNumbers(map, conduit, end);
  const at = placeAtEnd(end);
  return {
    site: { on: conduit.id, ...(at && { at }) },
    name: `the conduit at ${endName(map, end)}`,
    lock: leaving ? departureLock : arrivalLock,
    hazard: hazardAt(end.hazard, hazard),
  };
}

function conduitExits(map: AtlasMap, conduit: Conduit, from: PlaceId): Exit[] {
  return conduit.ends.flatMap((near, index) => {
    if (placeAtEnd(near) !== from) return [];
    const others = [...conduit.ends.entries()].filter(([, end]) => end !== near);
    const destinations = others
      .filter(([, far]) => letsArrive(far))
      .map(([end, far]) => ({
        place: placeAtEnd(far),
        end,
        threshold: endThreshold(map, conduit, far, false),
      }));
    const works = conduitWorks(conduit) && letsDepart(near) && destinations.length > 0;
    const threshold = endThreshold(map, conduit, near, true);
    const kind = conduit.discriminator ? 'discriminator' : 'conduit';
    return {
      key: `${conduit.id} ${index}`,
      via: conduit.id,
      from,
      name: joined(
        others.map(([, end]) => endName(map, end)),
        'or',
      ),
      nature: works ? kind : conduitWorks(conduit) ? 'arrivals only' : 'dead conduit',
      hidden: conduit.hidden || near.hidden,
      actions: works ? (threshold.lock ? 2 : 1) : undefined,
      threshold,
      destinations: works ? destinations : [],
      facts: conduitEndFacts(map, conduit, near),
    };
  });
}

export function verticeThreshold(
  map: AtlasMap,
  vertice: Vertice,
  move: 'arrival' | 'departure',
): Threshold {
  const lock = verticeGate(map, vertice, move) && verticeNumbers(map, vertice).lock;
  return { site: { on: vertice.id }, name: nameOf(map, vertice.id), lock, hazard: undefined };
}

function verticeExit(map: AtlasMap, vertice: Vertice, from: FrameId): Exit {
  return {
    key: vertice.id,
    via: vertice.id,
    from,
    name: nameOf(map, vertice.id),
    nature: letsOut(vertice) ? 'vertice' : 'vertice, no way out',
    hidden: vertice.hidden,
    actions: letsOut(vertice) ? 1 : undefined,
    threshold: verticeThreshold(map, vertice, 'departure'),
    destinations: [],
    facts: verticeFacts(map, vertice),
  };
}

/** The ways between frames that are all adjacent, with no barrier drawn. */
function crowdExits(map: AtlasMap, from: FrameId): Exit[] {
  const leaving = travelGraph(map).placeOf.get(from)?.exits ?? [];
  return leaving
    .filter(({ via, forced }) => isIdOf('frames', via) && !forced)
    .flatMap((out) =>
      out.to.exits.flatMap((into): Exit[] => {
        const to = into.to.frame;
        if (!to || to.id === from) return [];
        const gated = into.gate || !out.gate ? into : out;
        const lock = gated.gate && lockNumbers(map, gated.gate);
        const name = nameOf(map, to.id);
        return [
          {
            key: to.id,
            via: into.via,
            from,
            name,
            nature: lock ? 'locked' : 'adjacent',
            hidden: to.hidden,
            actions: out.actions + into.actions,
            threshold: {
              site: siteOfPassage(gated),
              name: `the way into ${name}`,
              lock,
              hazard: undefined,
            },
            destinations: [{ place: to.id }],
            facts: lockFacts(map, lock),
          },
        ];
      }),
    );
}

export function siteOfPassage({ from, to, via }: Passage): Site {
  const at = (from.frame ?? from.node ?? to.frame ?? to.node)?.id;
  if (isIdOf('conduits', via)) return { on: via, ...(at && { at }) };
  return { on: isIdOf('frames', via) ? (at ?? via) : via };
}

export function exitsOf(map: AtlasMap, place: PlaceId): Exit[] {
  const isReal = ({ rumoured }: { rumoured: boolean }): boolean => !rumoured;
  const conduits = conduitsAt(map, place)
    .filter(isReal)
    .flatMap((conduit) => conduitExits(map, conduit, place));
  const id = frameAt(map, place)?.id;
  if (!id) return conduits;
  return [
    ...barriersAt(map, id)
      .filter(isReal)
      .map((barrier) => barrierExit(map, barrier, id)),
    ...crowdExits(map, id),
    ...conduits,
    ...verticesIn(map, id)
      .filter(isReal)
      .map((vertice) => verticeExit(map, vertice, id)),
  ];
}

export function thresholdsOf({ threshold, destinations }: Exit): Threshold[] {
  return [threshold, ...destinations.flatMap((destination) => destination.threshold ?? [])];
}

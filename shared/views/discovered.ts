import { groupBy } from '../base/group-by';
import { idsOf, isA, isIdOf, type ElementId, type FrameId, type PlaceId } from '../model/ids';
import {
  directionFrom,
  isSolid,
  placeAtEnd,
  placesJoinedBy,
  sideOf,
  type Barrier,
  type BarrierState,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../model/links';
import { allOf, barriersAt, conduitsAt } from '../model/lookup';
import { findElement, type AtlasMap } from '../model/map';
import { areaOf, frameOf, isReal } from '../model/real-world';
import { isRumoured, isSecret, isShownEnd } from '../rules/secrets';
import { numbersKnown, type Crossing, type Knowledge } from './knowledge';
import type { Sighted, SightedBarrier, SightedDoor, SightedEnd } from './sighted';

type Link = Barrier | Conduit;
type Trip = Crossing & { link: ElementId };

function couldHaveTaken(link: Link, from: PlaceId, { discovered }: Knowledge): boolean {
  const isFound = discovered.has(link.id);
  if (isA(link, 'conduits')) {
    const isOpenEnd = (end: ConduitEnd): boolean =>
      placeAtEnd(end) === from && end.flow !== 'arrival' && (isFound || !end.hidden);
    return (isFound || !isSecret(link)) && link.ends.some(isOpenEnd);
  }
  const { state, hidden } = sideOf(link, directionFrom(link, from));
  const isAgainst = link.oneWay && link.from !== from;
  return !isSolid(state) && !isAgainst && (isFound || !(hidden || link.rumoured));
}

/** The link that the log names, or else the first that they could have taken. */
function linkOf(map: AtlasMap, known: Knowledge, { from, to, by }: Crossing): Link | undefined {
  if (!from || !to) return undefined;
  const joins = (link: Link): boolean =>
    [from, to].every((at) => placesJoinedBy(link).includes(at));
  const named = by && findElement(map, by);
  if (isA(named, 'barriers', 'conduits') && joins(named)) return named;
  // Riding a bundle makes a conduit of its own, and a deleted link may have been drawn again.
  if (named && !isA(named, 'conduits')) return undefined;
  const doors = named ? [] : idsOf('frames', [from]).flatMap((id) => barriersAt(map, id));
  return [...doors, ...conduitsAt(map, from)].find(
    (link) => joins(link) && couldHaveTaken(link, from, known),
  );
}

/** Drawn between its frames once both are known, and until then as a door in the one. */
function barrierAsKnown(
  map: AtlasMap,
  known: Knowledge,
  barrier: Barrier,
  isCrossed: boolean,
): { barrier?: SightedBarrier; door?: SightedDoor } {
  const { id, from, to } = barrier;
  const { discovered, knownLocks, numbers } = known;
  const isFound = isCrossed || discovered.has(id);
  const isPlainFrom = (near: FrameId): boolean => {
    const far = near === from ? to : from;
    const leadsToSecret = !discovered.has(far) && (map.frames[far]?.hidden || isRumoured(map, far));
    const { hidden } = sideOf(barrier, directionFrom(barrier, near));
    return !hidden && !barrier.rumoured && !leadsToSecret;
  };
  // The side that they met first, since which way round it was drawn is not theirs to know.
  const [near, far] = [from, to]
    .filter((frame) => discovered.has(frame) && (isFound || isPlainFrom(frame)))
    .sort((a, b) => (numbers?.get(a) ?? 0) - (numbers?.get(b) ?? 0));
  if (!near) return {};
  const side = sideOf(barrier, directionFrom(barrier, near));
  const state: BarrierState =
    side.state === 'locked' && !knownLocks?.has(id) ? 'closed' : side.state;
  const look = { id, state, transparent: side.transparent };
  if (!far) return state === 'wall' ? {} : { door: { ...look, frame: near } };
  const oneWay = barrier.oneWay && isCrossed;
  return { barrier: { ...look, oneWay, ...(oneWay ? { from, to } : { from: near, to: far }) } };
}

/** The ends that they know of, in sets that they know to be joined. */
function conduitAsKnown(
  { discovered, charted, numbers }: Knowledge,
  conduit: Conduit,
  trips: readonly Trip[],
): SightedEnd[][] {
  const ridden = new Set(trips.flatMap(({ from, to }) => [from, to]));
  const isFound = discovered.has(conduit.id);
  if (isSecret(conduit) && !isFound && ridden.size === 0) return [];
  const ends = conduit.ends.flatMap((end): SightedEnd[] => {
    const place = placeAtEnd(end);
    if (!place || !discovered.has(place)) return [];
    if (ridden.has(place)) return [{ place, flow: end.flow }];
    return isFound || !end.hidden ? [{ place, flow: 'both' }] : [];
  });
  let sets = ends.map((end) => [end]);
  const join = (places: (PlaceId | undefined)[]): void => {
    const met = sets.filter((set) => set.some(({ place }) => places.includes(place)));
    if (met.length > 1) sets = [...sets.filter((set) => !met.includes(set)), met.flat()];
  };
  for (const { from, to } of trips) join([from, to]);
  // A glimpse of a frame does not tell where a discriminator really leads.
  const plain = conduit.ends
    .filter((end, index) => isShownEnd(conduit, isFound ? { ...end, hidden: false } : end, index))
    .flatMap((end) => placeAtEnd(end) ?? []);
  if (idsOf('frames', plain).some((id) => charted?.has(id) && discovered.has(id))) join(plain);
  const rank = ({ place }: SightedEnd): number =>
    (isIdOf('frames', place) && numbers?.get(place)) || 0;
  return sets.map((set) =>
    set.length > 1
      ? set.toSorted((a, b) => rank(a) - rank(b))
      : set.map((end) => ({ ...end, flow: 'both' })),
  );
}

function isUsed(map: AtlasMap, vertice: Vertice, { from, to, by }: Crossing): boolean {
  if (by) return by === vertice.id;
  const frame = frameOf(map, vertice);
  const isOutside = (place: PlaceId | undefined): boolean => !place || isReal(map, place);
  return vertice.direction === 'in'
    ? isOutside(from) && to === (vertice.arrivesAt ?? frame)
    : isOutside(to) && from === frame;
}

/**
 * What a party's own map has: the frames that they have seen, and what is in plain sight from those.
 * Where a conduit leads, and whether a way is one-way, they know only by going.
 */
export function sightedInPlay(map: AtlasMap, known: Knowledge): Sighted {
  const { discovered, crossings = [] } = known;
  const frames = [...numbersKnown(known).keys()].flatMap((id) => map.frames[id] ?? []);
  const nodeIds = [...frames.flatMap(({ node }) => node ?? []), ...idsOf('nodes', [...discovered])];
  const trips = groupBy(
    crossings.flatMap((crossing): Trip[] => {
      const link = linkOf(map, known, crossing)?.id;
      return link ? [{ ...crossing, link }] : [];
    }),
    ({ link }) => [link],
  );
  const ways = allOf(map, 'barriers').map((barrier) =>
    barrierAsKnown(map, known, barrier, trips.has(barrier.id)),
  );
  return {
    nodes: [...new Set(nodeIds)].flatMap((id) => map.nodes[id] ?? []),
    frames,
    barriers: ways.flatMap(({ barrier }) => barrier ?? []),
    doors: ways.flatMap(({ door }) => door ?? []),
    conduits: allOf(map, 'conduits').flatMap((conduit) =>
      conduitAsKnown(known, conduit, trips.get(conduit.id) ?? []).map((ends) => ({
        id: conduit.id,
        ends,
        leadsOn: ends.length === 1,
      })),
    ),
    vertices: allOf(map, 'vertices')
      .filter(
        (vertice) =>
          [vertice.frame, areaOf(map, vertice)].some((side) => side && discovered.has(side)) &&
          (!isSecret(vertice) || discovered.has(vertice.id)),
      )
      .map((vertice) =>
        vertice.direction === 'both' || crossings.some((each) => isUsed(map, vertice, each))
          ? vertice
          : { ...vertice, direction: 'both' },
      ),
  };
}

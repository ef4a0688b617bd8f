import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import type { ElementId, FrameId, NodeId } from '../model/ids';
import { placeAtEnd, type Barrier, type Conduit, type ConduitEnd } from '../model/links';
import { ancestorsOf, childrenOf, framesOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isSolid } from './barriers';

/** The nodes, frames, barriers, conduits and vertices that a player map has. */
export type Shown = ReadonlySet<ElementId>;

type Place = FrameId | NodeId;
/** A many-ended conduit is a stop of its own, so that its ends need not be paired. */
type Stop = Place | Conduit['id'] | `${Conduit['id']} in secret`;

interface Step {
  from: Stop;
  to: Stop;
  /** False through a wall, or against a one-way link. */
  passable: boolean;
  secret: boolean;
}

export function isSecret(thing: { hidden: boolean; rumoured: boolean }): boolean {
  return thing.hidden || thing.rumoured;
}

/** A door that is hidden on either side is left off, since a map cannot show it from one side only. */
export function isSecretBarrier(barrier: Barrier): boolean {
  return isSecret(barrier) || barrier.back?.hidden === true;
}

/** The ends that a conduit seems to have: a discriminator shows only its apparent destination. */
export function shownEnds({ ends, discriminator }: Conduit): ConduitEnd[] {
  const isTrueEnd = (index: number): boolean =>
    discriminator !== undefined &&
    index !== discriminator.apparent &&
    (index === discriminator.pass || index === discriminator.fail);
  return ends.filter((end, index) => !end.hidden && !isTrueEnd(index));
}

function stepsOf(map: AtlasMap): Step[] {
  const steps: Step[] = [];
  function link(from: Stop, to: Stop, forward: boolean, back: boolean, secret: boolean): void {
    steps.push(
      { from, to, passable: forward, secret },
      { from: to, to: from, passable: back, secret },
    );
  }
  for (const barrier of Object.values(map.barriers)) {
    const back = !barrier.oneWay && !isSolid((barrier.back ?? barrier).state);
    link(barrier.from, barrier.to, !isSolid(barrier.state), back, isSecretBarrier(barrier));
  }
  for (const conduit of Object.values(map.conduits)) {
    const open = new Set(isSecret(conduit) ? [] : shownEnds(conduit));
    for (const end of conduit.ends) {
      const place = placeAtEnd(end);
      if (!place) continue;
      const [departs, arrives] = [end.flow !== 'arrival', end.flow !== 'departure'];
      if (open.has(end)) link(place, conduit.id, departs, arrives, false);
      link(place, `${conduit.id} in secret`, departs, arrives, true);
    }
  }
  for (const frame of Object.values(map.frames)) {
    const parent = frame.parent && map.frames[frame.parent];
    if (parent) link(parent.id, frame.id, parent.allAdjacent, true, false);
    if (frame.ejects) link(frame.id, frame.ejects.to, true, false, true);
  }
  return steps;
}

/** Hidden places, with all that is inside them. */
function hiddenPlaces(map: AtlasMap): Set<Stop> {
  const hidden = new Set<Place>(
    [...Object.values(map.nodes), ...Object.values(map.frames)]
      .filter(isSecret)
      .map(({ id }) => id),
  );
  for (const place of hidden) for (const child of childrenOf(map, place)) hidden.add(child.id);
  return hidden;
}

/** Where travellers come in, and whether that way in is itself a secret. */
function startsOf(map: AtlasMap, hidden: ReadonlySet<Stop>): { open: Stop[]; secret: Stop[] } {
  const starts = [
    ...Object.values(map.frames).flatMap(({ id, entry }) =>
      entry ? [{ frame: id, secret: false }] : [],
    ),
    ...Object.values(map.vertices).flatMap((vertice) => {
      const frame = vertice.arrivesAt ?? vertice.frame;
      return frame && vertice.direction !== 'out' ? [{ frame, secret: isSecret(vertice) }] : [];
    }),
  ];
  const isOpen = ({ frame, secret }: (typeof starts)[number]): boolean =>
    !secret && !hidden.has(frame);
  return {
    open: starts.filter(isOpen).map(({ frame }) => frame),
    secret: starts.filter((start) => !isOpen(start)).map(({ frame }) => frame),
  };
}

/** For each place, whether players see it: true unless it is hidden or lies only behind what is. */
function sortPlaces(map: AtlasMap, places: Place[]): Map<Stop, boolean> {
  const hidden = hiddenPlaces(map);
  const steps = groupBy(stepsOf(map), ({ from }) => [from]);
  const seen = new Map<Stop, boolean>();

  /** Spreads a verdict from the stops in `queue`, and adds those that it reaches to it. */
  function spread(queue: Stop[], verdict: boolean, follows: (step: Step) => boolean): Stop[] {
    for (const stop of queue) {
      for (const step of steps.get(stop) ?? []) {
        if (
          seen.has(step.to) ||
          !follows(step) ||
          (verdict && (step.secret || hidden.has(step.to)))
        )
          continue;
        seen.set(step.to, verdict);
        queue.push(step.to);
      }
    }
    return queue;
  }

  function claim(stops: Stop[], verdict: boolean): Stop[] {
    const fresh = stops.filter((stop) => !seen.has(stop));
    for (const stop of fresh) seen.set(stop, verdict);
    return fresh;
  }

  function explore(openStarts: Stop[], secretStarts: Stop[]): void {
    const walked = spread(claim(openStarts, true), true, ({ passable }) => passable);
    const behindSecrets = spread(
      [...walked, ...claim(secretStarts, false)],
      false,
      ({ passable }) => passable,
    );
    // What nobody can walk to, such as a frame beyond a wall, goes with whatever it touches.
    const touched = spread(walked, true, () => true);
    spread([...touched, ...behindSecrets], false, () => true);
  }

  const starts = startsOf(map, hidden);
  const hasWayIn = starts.open.length > 0;
  if (hasWayIn) explore(starts.open, starts.secret);
  // A part with no way in is seen from its first frame.
  for (const place of places) {
    if (seen.has(place)) continue;
    if (!hidden.has(place)) explore([place], []);
    else if (hasWayIn) explore([], [place]);
  }
  return seen;
}

export const shownToPlayers = memoise((map: AtlasMap): Shown => {
  const nodes = nodesInOrder(map);
  const frames = [...nodes.flatMap(({ id }) => framesOf(map, id)), ...framesOf(map, undefined)];
  const frameless = nodes.filter(({ id }) => framesOf(map, id).length === 0);
  const seen = sortPlaces(
    map,
    [...frames, ...frameless].map(({ id }) => id),
  );

  const shown = new Set<ElementId>(nodes.flatMap(({ id }) => (seen.get(id) ? [id] : [])));
  for (const frame of frames) {
    if (!seen.get(frame.id) || ancestorsOf(map, frame).some(({ id }) => !seen.get(id))) continue;
    shown.add(frame.id);
    if (frame.node) shown.add(frame.node);
  }
  for (const barrier of Object.values(map.barriers)) {
    if (!isSecretBarrier(barrier) && shown.has(barrier.from) && shown.has(barrier.to))
      shown.add(barrier.id);
  }
  for (const conduit of Object.values(map.conduits)) {
    const places = isSecret(conduit) ? [] : shownEnds(conduit).map((end) => placeAtEnd(end));
    if (places.some((place) => place && shown.has(place))) shown.add(conduit.id);
  }
  for (const vertice of Object.values(map.vertices)) {
    if (!isSecret(vertice) && vertice.frame && shown.has(vertice.frame)) shown.add(vertice.id);
  }
  return shown;
});

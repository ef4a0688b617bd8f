import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { isIdOf, type ElementId, type PlaceId } from '../model/ids';
import { placeAtEnd } from '../model/links';
import { allOf, ancestorsOf, framesOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { areaOf } from '../model/real-world';
import { isSecret, isSecretBarrier, isSecretPlace, shownEnds } from './secrets';
import { hasVertice, homesOf } from './ways/starts';
import { isForced, placeAtStop, type Stop } from './ways/way';
import { allWays } from './ways/ways';

/** The nodes, frames, barriers, conduits and vertices that a player map has. */
export type Shown = ReadonlySet<ElementId>;

interface Step {
  from: Stop;
  to: Stop;
  /** False through a wall, or against a one-way link. */
  passable: boolean;
  secret: boolean;
}

/** Each way, and the touch between a frame and those nested in it. */
function stepsOf(map: AtlasMap): Step[] {
  const steps: Step[] = [];
  for (const way of allWays(map)) {
    const { from, to, obstacle } = way;
    // A mark must count the same whether or not a secret vertice delivers there too.
    const passable = !obstacle || obstacle === 'needless';
    const secret = way.secret || isSecretPlace(map, placeAtStop(to));
    steps.push({ from, to, passable, secret });
    if (isForced(way)) steps.push({ from: to, to: from, passable: false, secret });
  }
  for (const { id, parent } of allOf(map, 'frames')) {
    if (!parent) continue;
    steps.push(
      { from: parent, to: id, passable: false, secret: isSecretPlace(map, id) },
      { from: id, to: parent, passable: false, secret: isSecretPlace(map, parent) },
    );
  }
  return steps;
}

/** For each place, whether players see it: true unless it is hidden or lies only behind what is. */
function sortPlaces(
  map: AtlasMap,
  places: PlaceId[],
  steps: ReadonlyMap<Stop, Step[]>,
  homes: readonly Stop[],
): Map<Stop, boolean> {
  // Nothing is seen by going out of the map and in again.
  const seen = new Map<Stop, boolean>([
    ['real', false],
    ['unexplored', false],
  ]);

  /** Spreads a verdict from the stops in `queue`, and adds those that it reaches to it. */
  function spread(queue: Stop[], verdict: boolean, follows: (step: Step) => boolean): Stop[] {
    for (const stop of queue) {
      for (const step of steps.get(stop) ?? []) {
        if (seen.has(step.to) || !follows(step) || (verdict && step.secret)) continue;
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
    const isPassable = ({ passable }: Step): boolean => passable;
    const walked = spread(claim(openStarts, true), true, isPassable);
    const behindSecrets = spread([...walked, ...claim(secretStarts, false)], false, isPassable);
    // A frame cannot be drawn without those that it is nested in.
    for (const stop of walked) {
      const frame = isIdOf('frames', stop) ? map.frames[stop] : undefined;
      for (const { id } of frame ? ancestorsOf(map, frame) : [])
        if (seen.has(id)) seen.set(id, true);
    }
    // What nobody can walk to, such as a frame beyond a wall, goes with whatever it touches.
    const touched = spread(walked, true, () => true);
    spread([...touched, ...behindSecrets], false, () => true);
  }

  const passableFrom = (stop: Stop): Step[] =>
    (steps.get(stop) ?? []).filter(({ passable }) => passable);
  // A conduit from beyond the map is a way in only by the ends that it lets out at.
  const starts = homes.flatMap(passableFrom).flatMap((first) =>
    placeAtStop(first.to)
      ? [first]
      : passableFrom(first.to)
          .filter(({ to }) => placeAtStop(to))
          .map((out) => ({ ...out, secret: first.secret || out.secret })),
  );
  const startsThatAre = (secret: boolean): Stop[] =>
    starts.filter((step) => step.secret === secret).map(({ to }) => to);
  const hasWayIn = starts.some(({ secret }) => !secret);
  if (hasWayIn) explore(startsThatAre(false), startsThatAre(true));
  // A part with no way in is seen from its first frame.
  for (const place of places) {
    if (seen.has(place)) continue;
    if (!isSecretPlace(map, place)) explore([place], []);
    else if (hasWayIn) explore([], [place]);
  }
  return seen;
}

function shownFrom(map: AtlasMap, steps: ReadonlyMap<Stop, Step[]>, homes: readonly Stop[]): Shown {
  const nodes = nodesInOrder(map);
  const frames = [...nodes.flatMap(({ id }) => framesOf(map, id)), ...framesOf(map, undefined)];
  const frameless = nodes.filter(({ id }) => framesOf(map, id).length === 0);
  const seen = sortPlaces(
    map,
    [...frames, ...frameless].map(({ id }) => id),
    steps,
    homes,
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
    const places = isSecret(conduit) ? [] : shownEnds(conduit).map(placeAtEnd);
    if (places.some((place) => place && shown.has(place))) shown.add(conduit.id);
  }
  for (const vertice of Object.values(map.vertices)) {
    const sides = [vertice.frame, areaOf(map, vertice)];
    if (!isSecret(vertice) && sides.some((side) => side && shown.has(side))) shown.add(vertice.id);
  }
  return shown;
}

export const shownToPlayers = memoise((map: AtlasMap): Shown => {
  const steps = groupBy(stepsOf(map), ({ from }) => [from]);
  // A vertice that players cannot see must not change where they seem to come from.
  const shown = hasVertice(map) ? shownFrom(map, steps, homesOf(true)) : undefined;
  const seesVertice = allOf(map, 'vertices').some(({ id }) => shown?.has(id));
  return shown && seesVertice ? shown : shownFrom(map, steps, homesOf(false));
});

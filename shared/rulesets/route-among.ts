import { newPlace, passageBy, type Passage } from '../analysis/graph';
import { routeBetween, type Route } from '../analysis/routes';
import type { Cost } from '../analysis/search';
import { travelGraph } from '../analysis/travel-graph';
import type { FrameId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { freeWay, isForced } from '../rules/ways/way';

/** Each goal takes a search of its own, so a map with very many is judged by the first of them. */
const MAX_GOALS = 8;

export function goalsOf(map: AtlasMap): FrameId[] {
  return Object.values(map.frames).flatMap(({ id, goal }) => (goal ? [id] : []));
}

/**
 * The cheapest way from any start to any goal, by a ruleset's own cost. Its first passage is the
 * arrival in the start, so that what waits there counts too.
 */
export function routeAmong(
  map: AtlasMap,
  starts: readonly FrameId[],
  goals: readonly FrameId[],
  cost: (passage: Passage) => Cost,
): Route | undefined {
  const { placeOf } = travelGraph(map);
  const outside = newPlace(0);
  for (const start of starts) {
    const to = placeOf.get(start);
    if (to) outside.exits.push(passageBy(freeWay(map, 'entry', start, 'real', start), outside, to));
  }
  const costOf = (passage: Passage): Cost | undefined =>
    isForced(passage.way) ? undefined : cost(passage);
  const total = ({ passages }: Route): number =>
    passages.reduce((sum, passage) => sum + cost(passage)[0], 0);
  return goals
    .slice(0, MAX_GOALS)
    .flatMap((goal) => routeBetween(outside, placeOf.get(goal), { costOf }) ?? [])
    .sort((a, b) => total(a) - total(b))[0];
}

export function writeRoute(map: AtlasMap, { frames }: Route): string {
  return frames.map((id) => nameOf(map, id)).join(' → ');
}

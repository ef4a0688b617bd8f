import type { ElementId, FrameId, KeyId, NodeId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { durationOf } from '../rules/durations';
import { opensWith, type Gate, type HeldKeys } from '../rules/gates';
import { isForced } from '../rules/ways/way';
import { counted } from '../text/wording';
import { frameIdsOf, idOfPlace, type Passage, type Place } from './graph';
import { cheapestWay, type CostOf, type Goal } from './search';
import { travelGraph } from './travel-graph';

const NO_KEYS: ReadonlySet<KeyId> = new Set();

export interface Route {
  /** Both ends included. */
  frames: FrameId[];
  passages: Passage[];
  actions: number;
  bypassSeconds: number;
  /** The locks on the way that the keys held do not open. */
  bypassed: Gate[];
  /** The places and links along it, in order, for lighting up. */
  elements: ElementId[];
}

export interface RouteOptions {
  /** By default, none. */
  keys?: HeldKeys;
  /** In place of `usualCost(keys)`. */
  costOf?: CostOf;
}

/** The least bypass time, then the fewest actions. */
export function usualCost(keys: HeldKeys): CostOf {
  return ({ gate, actions, way }) =>
    isForced(way)
      ? undefined
      : [gate && !opensWith(gate, keys) ? gate.bypass.time.seconds : 0, actions];
}

export function routeBetween(
  from: Place | undefined,
  to: Goal | undefined,
  { keys = NO_KEYS, costOf = usualCost(keys) }: RouteOptions = {},
): Route | undefined {
  const passages = from && to && cheapestWay(from, to, costOf);
  if (!from || !passages) return undefined;
  const bypassed = passages.flatMap(({ gate }) => (gate && !opensWith(gate, keys) ? [gate] : []));
  const along = [idOfPlace(from), ...passages.flatMap((step) => [step.via, idOfPlace(step.to)])];
  return {
    frames: frameIdsOf([from, ...passages.map((passage) => passage.to)]),
    passages,
    actions: passages.reduce((sum, passage) => sum + passage.actions, 0),
    bypassSeconds: bypassed.reduce((sum, gate) => sum + gate.bypass.time.seconds, 0),
    bypassed,
    elements: [...new Set(along)].filter((id) => id !== undefined),
  };
}

/** A node stands for itself only where it has no frames, as an ancient layer has none. */
export function findRoute(
  map: AtlasMap,
  from: FrameId | NodeId,
  to: FrameId | NodeId,
  options?: RouteOptions,
): Route | undefined {
  const { placeOf } = travelGraph(map);
  return routeBetween(placeOf.get(from), placeOf.get(to), options);
}

/** Its last passage is the vertice or conduit that leads out, and counts among its actions. */
export function nearestWayOut(
  map: AtlasMap,
  from: FrameId | NodeId,
  options?: RouteOptions,
): Route | undefined {
  const { placeOf, waysOut } = travelGraph(map);
  return routeBetween(placeOf.get(from), new Set(waysOut.map(({ to }) => to)), options);
}

/** `4 actions, and 1 minute to bypass 1 lock`. */
export function writeCost({ actions, bypassSeconds, bypassed, passages }: Route): string {
  const walk = passages.some(({ way }) => way.real) && 'a walk in the real world';
  const moving = [(actions > 0 || !walk) && counted(actions, 'action'), walk]
    .filter(Boolean)
    .join(' and ');
  if (bypassed.length === 0) return moving;
  return `${moving}, and ${durationOf(bypassSeconds).text} to bypass ${counted(bypassed.length, 'lock')}`;
}

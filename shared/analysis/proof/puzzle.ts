import type { ElementId, FrameId, ItemId, KeyId, VerticeId } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import type { Gate } from '../../rules/gates';
import { isForced } from '../../rules/ways/way';
import type { Passage, Place, TravelGraph } from '../graph';
import { spread } from '../walks';

/** Something that the party may come to have: a key, an item, a goal visited, a body plugged in. */
export interface Token {
  index: number;
  id: KeyId | ItemId | FrameId | VerticeId;
  /** With no goal, getting `inside` the datasphere from a real place stands in for one. */
  kind: 'key' | 'item' | 'goal' | 'inside' | 'body';
  /** Where it is taken. */
  places: Place[];
  uses: number;
  spendable: boolean;
  brought: boolean;
  hidden: boolean;
  /** Some move is only for those without it, so taking it can do harm. */
  shunned: boolean;
  /** Those that ask after it. */
  moves: Move[];
}

/** What a move asks of the party. */
export type Demand =
  | {
      kind: 'lock';
      passage: Passage;
      gate: Gate;
      /** One from each list. Absent where only a bypass will do. */
      needs: Token[][] | undefined;
    }
  | { kind: 'holds' | 'lacks'; by: ElementId; token: Token }
  | { kind: 'notice' | 'thrown'; by: ElementId };

export type LockDemand = Extract<Demand, { kind: 'lock' }>;
export type TrialDemand = Extract<Demand, { token: Token }>;

/** The demands that a party is let off: the locks that it bypasses, and the ways that it notices. */
export type Waived = ReadonlySet<Demand>;

/** From one place to the next, with no stop in the middle of a conduit. */
export interface Move {
  from: Place;
  to: Place;
  via: ElementId;
  /** None on the escape from an ancient layer. */
  passages: Passage[];
  /** In the order in which they are met. */
  demands: Demand[];
  /** Coming in by a plug-in vertice leaves a body there. */
  grants: Token | undefined;
}

/** Places that can all be walked between for nothing, and so need not be told apart. */
export interface Zone {
  index: number;
  tokens: readonly Token[];
  /** A token among them is shunned. Such a zone is one place. */
  wary: boolean;
  exits: Move[];
  entrances: Move[];
  /** Zones with different circuits never lead both to and from each other. */
  circuit: unknown;
}

/** A map, reduced to what decides whether it can be finished. */
export interface Puzzle {
  map: AtlasMap;
  graph: TravelGraph;
  tokens: Token[];
  goals: Token[];
  demands: Demand[];
  zones: Zone[];
  movesFrom(place: Place): readonly Move[];
  tokensAt(place: Place): readonly Token[];
  zoneOf(place: Place): Zone;
}

export function isLock(demand: Demand): demand is LockDemand {
  return demand.kind === 'lock';
}

export function isTrial(demand: Demand): demand is TrialDemand {
  return demand.kind === 'holds' || demand.kind === 'lacks';
}

export function tokensAskedBy(demand: Demand): Token[] {
  if (!isLock(demand)) return isTrial(demand) ? [demand.token] : [];
  // Nearly every lock has one list, and `flat` is slow.
  return (demand.needs?.length === 1 ? demand.needs[0] : demand.needs?.flat()) ?? [];
}

export function keysSpentBy({ demands }: Move): Token[] {
  return demands.flatMap((demand) =>
    isLock(demand) ? tokensAskedBy(demand).filter(({ spendable }) => spendable) : [],
  );
}

/** Whether making a move can rid the party of something that a discriminator turns away. */
export function spendsShunned({ demands }: Move): boolean {
  return demands.some(
    (demand) =>
      isLock(demand) &&
      demand.needs?.some((keys) => keys.some(({ shunned, spendable }) => shunned && spendable)),
  );
}

export function isThrown({ passages }: Move): boolean {
  return passages.some(({ way }) => isForced(way));
}

/** Where moves lead from a place, whatever they demand. */
export function zonesBeyond({ zoneOf }: Puzzle, place: Place): Set<Zone> {
  return spread([zoneOf(place)], ({ exits }) => exits.map(({ to }) => zoneOf(to)));
}

/** Where moves lead to a place from, whatever they demand. */
export function zonesBefore({ zoneOf }: Puzzle, place: Place): Set<Zone> {
  return spread([zoneOf(place)], ({ entrances }) => entrances.map(({ from }) => zoneOf(from)));
}

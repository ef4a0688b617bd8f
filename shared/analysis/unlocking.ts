import TinyQueue from 'tinyqueue';
import type { Key } from '../model/contents';
import type { KeyId } from '../model/ids';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { keyWorks, opensWith, type Gate } from '../rules/gates';
import { isBrought, placesToFind } from '../rules/key-places';
import { appended } from './appended';
import type { Passage, Place, TravelGraph } from './graph';
import type { Steps } from './steps';

export interface Unlocking {
  /** By a place's index: how it was first got to, and on the strength of which keys. */
  firstWayTo: ({ passage: Passage; keys: readonly KeyId[] } | undefined)[];
  /** Every lock, in the order in which travellers come up against them. */
  met: { passage: Passage; gate: Gate }[];
  /** The working keys that are within reach, each where it is first found. */
  placeOfKey: Map<KeyId, Place>;
  /** Locks that had to be bypassed although their keys are within reach. */
  deadlocks: Passage[];
}

interface Wait {
  passage: Passage;
  gate: Gate;
  /** How many of its needs are still unmet. */
  lacking: number;
  order: number;
}

/** Any one of a list of keys. */
interface Need {
  wait: Wait;
  isMet: boolean;
}

const BATCH = 500;

function byBypassTime(): TinyQueue<Wait> {
  return new TinyQueue<Wait>(
    [],
    (a, b) => a.gate.bypass.time.seconds - b.gate.bypass.time.seconds || a.order - b.order,
  );
}

/** What the party brings, it has before it sets out. */
function placesOfKey(
  map: AtlasMap,
  { origin, placeOf }: TravelGraph,
  key: Key,
): (Place | undefined)[] {
  return isBrought(key) ? [origin] : placesToFind(map, key).map((id) => placeOf.get(id));
}

/**
 * The order in which locks and keys are met, for the checks that speak of one lock or key. Keys come
 * first; a lock is bypassed only when nothing else is left, and the quickest first.
 */
export function* unlockingSteps(
  map: AtlasMap,
  graph: TravelGraph,
  reached: ReadonlySet<Place>,
): Steps<Unlocking> {
  const placeOfKey = new Map<KeyId, Place>();
  const keysAt = new Array<Key[] | undefined>(graph.places.length);
  for (const key of allOf(map, 'keys').filter(keyWorks)) {
    for (const place of placesOfKey(map, graph, key)) {
      if (!place || !reached.has(place)) continue;
      placeOfKey.set(key.id, place);
      keysAt[place.index] = appended(keysAt[place.index], key);
    }
  }
  const result: Unlocking = {
    firstWayTo: graph.places.map(() => undefined),
    met: [],
    placeOfKey,
    deadlocks: [],
  };
  const held = new Set<KeyId>();
  const waitingFor = new Map<KeyId, Need[]>();
  const withKeys = new TinyQueue<Wait>([], (a, b) => a.order - b.order);
  const keyless = byBypassTime();
  const waiting = byBypassTime();

  const isHeld = (key: KeyId): boolean => held.has(key);
  const isWithinReach = (key: KeyId): boolean => placeOfKey.has(key);
  const isStillToFind = (keys: readonly KeyId[]): boolean =>
    !keys.some(isHeld) && keys.some(isWithinReach);

  function ready(wait: Wait): void {
    (opensWith(wait.gate, held) ? withKeys : keyless).push(wait);
  }

  function meet(passage: Passage, gate: Gate): void {
    const order = result.met.push({ passage, gate });
    if (passage.to === graph.outside || result.firstWayTo[passage.to.index]) return;
    const lacking = (gate.needs ?? []).filter(isStillToFind);
    const wait: Wait = { passage, gate, lacking: lacking.length, order };
    if (lacking.length === 0) return ready(wait);
    waiting.push(wait);
    for (const keys of lacking) {
      const need: Need = { wait, isMet: false };
      for (const key of keys) waitingFor.set(key, appended(waitingFor.get(key), need));
    }
  }

  function take(key: KeyId, place: Place): void {
    if (held.has(key)) return;
    held.add(key);
    placeOfKey.set(key, place);
    for (const need of waitingFor.get(key) ?? []) {
      if (!need.isMet && --need.wait.lacking === 0) ready(need.wait);
      need.isMet = true;
    }
  }

  function* explore(start: Place): Steps<void> {
    const places = [start];
    for (const place of places) {
      for (const { id } of keysAt[place.index] ?? []) take(id, place);
      for (const passage of place.exits) {
        if (passage.gate) meet(passage, passage.gate);
        else if (passage.to !== graph.outside && !result.firstWayTo[passage.to.index]) {
          result.firstWayTo[passage.to.index] = { passage, keys: [] };
          places.push(passage.to);
        }
      }
      if (place.index % BATCH === 0) yield;
    }
  }

  yield* explore(graph.origin);
  for (;;) {
    const wait = withKeys.pop() ?? keyless.pop() ?? waiting.pop();
    if (!wait) return result;
    const { passage, gate, lacking } = wait;
    if (result.firstWayTo[passage.to.index]) continue;
    if (lacking > 0) result.deadlocks.push(passage);
    let keys: KeyId[] = [];
    for (const any of gate.needs ?? [])
      keys = keys.concat(any.find(isHeld) ?? any.filter(isWithinReach));
    result.firstWayTo[passage.to.index] = { passage, keys };
    yield* explore(passage.to);
  }
}

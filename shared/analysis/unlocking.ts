import TinyQueue from 'tinyqueue';
import { groupBy } from '../base/group-by';
import type { KeyId } from '../model/ids';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { keyWorks, opensWith, type Gate } from '../rules/gates';
import { frameOfKey } from '../rules/key-places';
import type { Passage, Place, TravelGraph } from './graph';
import type { Steps } from './steps';

/** One lock opened, and all that then lies open with no further lock. */
export interface Stage {
  /** Absent on the first stage, which is what the ways in give for nothing. */
  lock: { passage: Passage; gate: Gate; bypassed: boolean } | undefined;
  places: Place[];
  keysFound: KeyId[];
}

export interface Unlocking {
  /** Keys come first; a lock is bypassed only when nothing else is left, and the quickest first. */
  stages: Stage[];
  /** By a place's index: how it was first got to, and on the strength of which keys. */
  firstWayTo: ({ passage: Passage; keys: readonly KeyId[] } | undefined)[];
  /** Every lock, in the order in which travellers come up against them. */
  met: { passage: Passage; gate: Gate }[];
  /** The working keys that lie within reach. */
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

function placesOfKeys(
  map: AtlasMap,
  graph: TravelGraph,
  reached: ReadonlySet<Place>,
): Map<KeyId, Place> {
  const places = new Map<KeyId, Place>();
  for (const key of allOf(map, 'keys')) {
    const frameId = frameOfKey(map, key);
    const place = frameId && graph.placeOf.get(frameId);
    if (place && reached.has(place) && keyWorks(key)) places.set(key.id, place);
  }
  return places;
}

/** Opens the map as a party would that keeps every key. Each passage and key is handled once. */
export function* unlockingSteps(
  map: AtlasMap,
  graph: TravelGraph,
  reached: ReadonlySet<Place>,
): Steps<Unlocking> {
  const placeOfKey = placesOfKeys(map, graph, reached);
  const keysAt = groupBy(placeOfKey, ([, place]) => [place]);
  const result: Unlocking = {
    stages: [],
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
      for (const key of keys) {
        const others = waitingFor.get(key);
        if (others) others.push(need);
        else waitingFor.set(key, [need]);
      }
    }
  }

  function take(key: KeyId): void {
    held.add(key);
    for (const need of waitingFor.get(key) ?? []) {
      if (!need.isMet && --need.wait.lacking === 0) ready(need.wait);
      need.isMet = true;
    }
  }

  function* explore(start: Place, lock: Stage['lock']): Steps<void> {
    const stage: Stage = { lock, places: [start], keysFound: [] };
    result.stages.push(stage);
    for (const place of stage.places) {
      for (const [key] of keysAt.get(place) ?? []) {
        take(key);
        stage.keysFound.push(key);
      }
      for (const passage of place.exits) {
        if (passage.gate) meet(passage, passage.gate);
        else if (passage.to !== graph.outside && !result.firstWayTo[passage.to.index]) {
          result.firstWayTo[passage.to.index] = { passage, keys: [] };
          stage.places.push(passage.to);
        }
      }
      if (place.index % BATCH === 0) yield;
    }
  }

  yield* explore(graph.origin, undefined);
  for (;;) {
    const wait = withKeys.pop() ?? keyless.pop() ?? waiting.pop();
    if (!wait) return result;
    const { passage, gate, lacking } = wait;
    if (result.firstWayTo[passage.to.index]) continue;
    if (lacking > 0) result.deadlocks.push(passage);
    const keys: KeyId[] = [];
    for (const any of gate.needs ?? []) {
      const used = any.find(isHeld);
      keys.push(...(used ? [used] : any.filter(isWithinReach)));
    }
    result.firstWayTo[passage.to.index] = { passage, keys };
    yield* explore(passage.to, { passage, gate, bypassed: !opensWith(gate, held) });
  }
}

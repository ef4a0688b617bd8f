import { freeze } from 'immer';
import type { Play, PlayEvent } from '../model/log';
import type { AtlasMap } from '../model/map';
import { applyFact } from './facts';
import { copyOf, startOfPlay, type PlayState } from './state';

/** Enough for a run of undos to need no replay from the start. */
const STATES_KEPT = 32;

/** A log only grows at its end, so its last event stands for all of it. */
const recent = new WeakMap<AtlasMap, Map<PlayEvent, PlayState>>();

/** How things stand after the log. It goes on from the latest state that it has worked out before. */
export function replay(prepared: AtlasMap, { log }: Play): PlayState {
  const states = recent.get(prepared) ?? new Map<PlayEvent, PlayState>();
  recent.set(prepared, states);
  const latest = log.findLast((event, index) => states.get(event)?.events === index + 1);
  const known = (latest && states.get(latest)) ?? startOfPlay(prepared);
  const last = log.at(-1);
  if (!last || last === latest) return known;

  const state = copyOf(known);
  for (const { facts } of log.slice(state.events)) {
    for (const fact of facts) {
      const note = applyFact(state, fact);
      if (note && !state.setAside.has(state.events)) state.setAside.set(state.events, note);
    }
    state.events++;
  }
  states.set(last, state);
  const [oldest] = states.keys();
  if (oldest && states.size > STATES_KEPT) states.delete(oldest);
  return state;
}

export function withEvent({ log }: Play, event: PlayEvent): Play {
  // Freezing the whole of it deeply would visit every earlier event again.
  return freeze({ log: freeze(log.concat(freeze(event, true))) });
}

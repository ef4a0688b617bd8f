import { clamp } from '../geometry/points';
import { collectionOf, KINDS, type ElementId } from '../model/ids';
import type { PlayFact, Sheet } from '../model/log';
import { findElement } from '../model/map';
import { isReal } from '../model/real-world';
import { beginEffect, endEffects, restoreFrames } from './effects';
import { siteKey, soulcoreOf, type Character, type PlayState } from './state';

const NO_CHARACTER = 'Its character is no longer in the party.';

function missing({ map }: PlayState, id: ElementId): string | undefined {
  return findElement(map, id)
    ? undefined
    : `Its ${KINDS[collectionOf(id)]} is no longer on the map.`;
}

function update(
  { party }: PlayState,
  who: number,
  change: (character: Character) => Partial<Character>,
): string | undefined {
  const character = party.get(who);
  if (!character) return NO_CHARACTER;
  party.set(who, { ...character, ...change(character) });
  return undefined;
}

function withinPools(points: number, { pools }: Sheet): number {
  return clamp(points, 0, soulcoreOf(pools));
}

function depart(state: PlayState, fact: Extract<PlayFact, { kind: 'depart' }>): string | undefined {
  const { who, pools } = fact;
  const note = update(state, who, (character) => ({
    place: undefined,
    glitches: [],
    deleted: fact.as === 'deleted',
    split: pools,
    soulcore: fact.as === 'deleted' ? 0 : pools ? soulcoreOf(pools) : character.soulcore,
  }));
  endEffects(state, (effect) => effect.who === who && effect.mark !== 'key-refused');
  if (fact.as !== 'retired') return note;
  state.party.delete(who);
  for (const [key, holder] of state.keys) if (holder === who) state.keys.delete(key);
  return note;
}

/** Changes `state` in place. Where the fact's subject is gone, it says so instead. */
export function applyFact(state: PlayState, fact: PlayFact): string | undefined {
  switch (fact.kind) {
    case 'time':
      state.clock += fact.seconds;
      endEffects(state, ({ until }) => until !== undefined && until <= state.clock);
      return undefined;
    case 'sheet': {
      const { sheet } = fact;
      const old = state.party.get(sheet.id);
      const lost = old ? soulcoreOf(old.pools) - old.soulcore : 0;
      const soulcore = old?.soulcore === 0 ? 0 : withinPools(soulcoreOf(sheet.pools) - lost, sheet);
      state.party.set(sheet.id, { glitches: [], ...old, ...sheet, soulcore, split: undefined });
      state.lastSerial = Math.max(state.lastSerial, sheet.id);
      return undefined;
    }
    case 'move': {
      const { to, who } = fact;
      const note = missing(state, to);
      if (note) return note;
      state.discovered.add(to);
      state.visited.add(to);
      const arrival = {
        place: to,
        lastPlace: to,
        deleted: false,
        ...(!isReal(state.map, to) && { split: undefined }),
      };
      return who.map((id) => update(state, id, () => arrival)).find(Boolean);
    }
    case 'depart':
      return depart(state, fact);
    case 'soulcore':
      return update(state, fact.who, (character) => ({
        soulcore: withinPools(character.soulcore + fact.by, character),
        split: undefined,
      }));
    case 'glitches':
      return update(state, fact.who, () => ({ glitches: fact.glitches }));
    case 'key': {
      const note = missing(state, fact.key);
      if (note || fact.who === undefined) state.keys.delete(fact.key);
      else if (!state.party.has(fact.who)) return NO_CHARACTER;
      else state.keys.set(fact.key, fact.who);
      return note;
    }
    case 'copy-spent':
      state.copiesSpent.set(fact.key, (state.copiesSpent.get(fact.key) ?? 0) + 1);
      return missing(state, fact.key);
    case 'health':
      state.wounds.set(
        fact.occupant,
        Math.max(0, (state.wounds.get(fact.occupant) ?? 0) - fact.by),
      );
      return missing(state, fact.occupant);
    case 'seen':
      for (const id of fact.ids) state.discovered[fact.forgotten ? 'delete' : 'add'](id);
      return fact.ids.map((id) => missing(state, id)).find(Boolean);
    case 'attempt':
      state.attempts.set(siteKey(fact.site), fact);
      return missing(state, fact.site.on);
    case 'search': {
      const note = fact.search?.goal && missing(state, fact.search.goal);
      state.search = note ? undefined : fact.search;
      return note;
    }
    case 'effect': {
      const { effect } = fact;
      state.lastSerial = Math.max(state.lastSerial, effect.id);
      const note = effect.site && missing(state, effect.site.on);
      if (note) return note;
      return beginEffect(state, effect) ? undefined : 'What it changed is no longer on the map.';
    }
    case 'wave': {
      const effect = state.effects.get(fact.effect);
      if (!effect?.menace) return undefined;
      const waves = effect.menace.waves.slice(effect.menace.waves.length - fact.left);
      state.effects.set(effect.id, {
        ...effect,
        menace: { ...effect.menace, waves, due: fact.due },
      });
      return undefined;
    }
    case 'end':
      endEffects(state, ({ id }) => id === fact.effect);
      return undefined;
    case 'restore':
      restoreFrames(state, fact.frames);
      return undefined;
  }
}

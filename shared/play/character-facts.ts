import { clamp } from '../geometry/points';
import type { CharacterFact, Sheet } from '../model/play/party';
import { soulcoreOf, type Character, type PlayState } from './state';

export const NO_CHARACTER = 'Its character is no longer in the party.';

const NEWCOMER = { glitches: [], steps: 0, xp: 0, belongings: [], inHand: 0, spared: 0 };

export function update(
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

/** The points that they had lost stay lost. */
export function applySheet(state: PlayState, sheet: Sheet): void {
  const old = state.party.get(sheet.id);
  const lost = old ? soulcoreOf(old.pools) - old.soulcore : 0;
  const soulcore = old?.soulcore === 0 ? 0 : withinPools(soulcoreOf(sheet.pools) - lost, sheet);
  const { edge, effort, cypherLimit } = sheet;
  const kept = { ...NEWCOMER, ...old, edge, effort, cypherLimit };
  state.party.set(sheet.id, { ...kept, ...sheet, soulcore, split: undefined });
  state.lastSerial = Math.max(state.lastSerial, sheet.id);
}

export function changeBy(fact: CharacterFact, character: Character): Partial<Character> {
  switch (fact.kind) {
    case 'soulcore':
      return { soulcore: withinPools(character.soulcore + fact.by, character), split: undefined };
    case 'pools':
      return { soulcore: withinPools(soulcoreOf(fact.pools), character), split: fact.pools };
    case 'track':
      return { steps: fact.steps };
    case 'glitches':
      return { glitches: fact.glitches };
    case 'recovery':
      return { recovery: { day: fact.day, made: fact.made } };
    case 'xp':
      return { xp: Math.max(0, character.xp + fact.by) };
    case 'carries':
      return { belongings: fact.things };
    case 'arms':
      return { arms: fact.arms };
  }
}

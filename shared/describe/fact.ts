import { rollAt, writeDifficulty } from '../rules/levels';
import type { GlitchNumbers } from '../rules/places';
import { capitalised } from '../text/wording';

/** One worked-out number, ready to show. */
export interface Fact {
  label: string;
  value: string;
  reason: string;
  /** Set where the game is silent or unclear and we chose; a house rule can be changed per map. */
  ruling?: 'ruling' | 'house rule';
  /** Seldom needed, so a tooltip or a short listing leaves it out. */
  minor?: boolean;
}

export interface FactGroup {
  /** Empty where there is just one group. */
  title: string;
  facts: Fact[];
}

export function levelFact(level: number, reason: string): Fact {
  return { label: 'Level', value: writeDifficulty(level), reason };
}

export function noticeFacts(difficulty: number | undefined): Fact[] {
  if (difficulty === undefined) return [];
  const reason = 'Finding something hidden is a perception task at its level.';
  return [{ label: 'Notice', value: rollAt(difficulty), reason, ruling: 'ruling' }];
}

export function glitchFacts(glitch: GlitchNumbers | undefined): Fact[] {
  if (!glitch) return [];
  return [
    {
      label: `${capitalised(glitch.severity)} glitch`,
      value: `${capitalised(glitch.defense)} defense ${rollAt(glitch.difficulty)}`,
      reason: 'One roll each time it is met, at the glitch’s own difficulty or else at the level.',
      ruling: 'ruling',
    },
  ];
}

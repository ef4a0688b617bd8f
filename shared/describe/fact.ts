import { HIGHEST_DIFFICULTY } from '../rules/bypass';
import { writeDifficulty } from '../rules/levels';
import type { GlitchNumbers } from '../rules/places';
import { capitalised } from '../rules/wording';

/** One worked-out number, ready to show. */
export interface Figure {
  label: string;
  value: string;
  reason: string;
  /** Set where the game is silent or unclear and we chose; a house rule can be changed per map. */
  ruling?: 'ruling' | 'house rule';
  /** Seldom needed, so a tooltip or a short listing leaves it out. */
  minor?: boolean;
}

export interface FigureGroup {
  /** Empty where there is just one group. */
  title: string;
  figures: Figure[];
}

/** As `writeDifficulty`, flagging one that is off the scale. */
export function rollAt(difficulty: number): string {
  if (difficulty === 0) return '0 (no roll)';
  return writeDifficulty(difficulty) + (difficulty > HIGHEST_DIFFICULTY ? ', above 10' : '');
}

export function rollsAt(difficulties: readonly number[]): string {
  const last = difficulties.at(-1);
  if (last === undefined) return 'no roll';
  if (last === 1) return `1 roll at ${writeDifficulty(1)}`;
  return `${difficulties.length} rolls, ${writeDifficulty(1)} to ${writeDifficulty(last)}`;
}

export function levelFigure(level: number, reason: string): Figure {
  return { label: 'Level', value: writeDifficulty(level), reason };
}

export function noticeFigures(difficulty: number | undefined): Figure[] {
  if (difficulty === undefined) return [];
  const reason = 'Finding something hidden is a perception task at its level.';
  return [{ label: 'Notice', value: rollAt(difficulty), reason, ruling: 'ruling' }];
}

export function glitchFigures(glitch: GlitchNumbers | undefined): Figure[] {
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

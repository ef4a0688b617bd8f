import type { Glitch } from '../model/fields';
import type { ElementId, PlaceId } from '../model/ids';
import type { Hazard } from '../model/locks';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import type { HazardNumbers } from '../rules/hazards';
import { rollAt, writeDifficulty } from '../rules/levels';
import { glitchNumbers } from '../rules/places';
import { rulesetLines } from '../rulesets/active';
import { capitalised, joined } from '../text/wording';
import type { Fact } from './fact';
import { clauses, mentionOf, numberFact, stated } from './stating';

// What elements of many kinds have.

export function rulesetFacts(map: AtlasMap, id?: ElementId): Fact[] {
  return rulesetLines(map, id).map(({ label, text, boxes }) => ({
    topic: 'ruleset',
    label,
    value: text,
    boxes,
  }));
}

export function levelFact(level: number, reason: string, routine = false): Fact {
  return numberFact('Level', writeDifficulty(level), reason, { routine });
}

export function noticeFacts(difficulty: number | undefined): Fact[] {
  if (difficulty === undefined) return [];
  const reason = 'Finding something hidden is a perception task at its level.';
  return [numberFact('Notice', rollAt(difficulty), reason, { ruling: 'ruling' })];
}

export function glitchFacts(glitch: Glitch | undefined, level: number, routine = false): Fact[] {
  if (!glitch) return [];
  const { severity, defense, difficulty } = glitchNumbers(glitch, level);
  const value = clauses(
    capitalised(glitch.effect),
    `${capitalised(defense)} defense ${rollAt(difficulty)}`,
    glitch.obvious && 'obvious',
    glitch.contagious && 'contagious',
  );
  return stated('hazard', `${capitalised(severity)} glitch`, value, {
    reason: 'One roll each time it is met, at the glitch’s own difficulty or else at the level.',
    ruling: 'ruling',
    routine,
  });
}

const TARGETS: Record<Hazard['targets'], string> = {
  operator: '',
  some: 'strikes some of those waiting',
  everyone: 'strikes everyone waiting',
};

export function hazardFacts(
  map: AtlasMap,
  hazard: HazardNumbers | undefined,
  here?: PlaceId,
): Fact[] {
  if (!hazard) return [];
  const { text, damage, defense, level, targets, redirect } = hazard;
  const points = damage !== undefined && `${damage} damage`;
  const triggers = joined(hazard.triggers, 'or').replaceAll('-', ' ');
  const effect = clauses(
    capitalised(text),
    points && !text.includes(points) && points,
    `${capitalised(defense)} defense ${rollAt(level)}`,
    TARGETS[targets],
  );
  const sending = redirect ? ['; sends them to ', mentionOf(map, redirect, here)] : [];
  const reason = `A hazard has its ${isReal(map, here) ? 'door' : 'barrier'}’s level. This one fires on ${triggers}. Which defense resists it is the GM’s choice.`;
  return [
    ...stated('hazard', 'Hazard', [effect, ...sending], { reason, ruling: 'ruling' }),
    ...stated('hazard', 'Fires on', triggers),
  ];
}

import { STATS, type Quality } from '../model/fields';
import type { Hazard } from '../model/locks';

const PER_LEVEL = /\b(\d{1,2}) ?[x×*] ?(?:l|level) (?:points of )?damage\b/i;
// The look-behind keeps the 6 of “2d6 damage” or “1-6 damage” from being read as a fixed number.
const FIXED = /(?<![\w+.–-]|\+ )(\d{1,6}) (?:points? (?:of )?)?(?:[a-z]{1,12} )?damage\b/i;
const FIXED_AFTER = /\bdamage:? (\d{1,6})\b/i;
const DEFENSE = /\b(might|speed|intellect) defen[cs]e\b/i;

export function damageIn(text: string): number | undefined {
  const points = (FIXED.exec(text) ?? FIXED_AFTER.exec(text))?.[1];
  return points === undefined ? undefined : Number(points);
}

/** The numbers that a hazard's words state. */
export function hazardStatedIn(text: string): Partial<Hazard> {
  const perLevel = PER_LEVEL.exec(text)?.[1];
  const damage = perLevel ? undefined : damageIn(text);
  const stat = DEFENSE.exec(text)?.[1]?.toLowerCase();
  return {
    text,
    defense: STATS.find((each) => each === stat) ?? 'speed',
    ...(perLevel && { damagePerLevel: Number(perLevel) }),
    ...(damage !== undefined && { damage }),
  };
}

export function qualityStatedIn(text: string): Partial<Quality> {
  const isHarm = /\bround\b/i.test(text) && !/\b(heal|restor|mend)/i.test(text);
  const damage = isHarm ? damageIn(text) : undefined;
  return damage === undefined ? { text, kind: 'other' } : { text, kind: 'damage', damage };
}

import type { Occupant } from '../model/contents';
import type { Stat } from '../model/fields';
import type { AtlasMap } from '../model/map';
import { attackIn, plainAttack, type Attack } from './attack-text';
import { occupantNumbers } from './contents';
import { modificationsIn } from './modifications';

/** Never empty: whatever states no attack deals its damage on a failed Speed defense. */
export function attacksOf(map: AtlasMap, occupant: Occupant): Attack[] {
  const { level, damage } = occupantNumbers(map, occupant);
  const attackLevel = modificationsIn(occupant.details).attack ?? level;
  const attacker = { level, attackLevel, damage };
  const attacks = occupant.details.flatMap((detail) => attackIn(detail, attacker) ?? []);
  return attacks.length > 0 ? attacks : [plainAttack(attacker)];
}

/** The level that a character's attack is rolled against. */
export function defenseLevel(map: AtlasMap, occupant: Occupant, against: Stat): number {
  const levels = modificationsIn(occupant.details);
  return levels[against] ?? levels.defense ?? occupantNumbers(map, occupant).level;
}

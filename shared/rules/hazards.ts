import type { Stat } from '../model/fields';
import type { Hazard } from '../model/locks';

export interface HazardNumbers {
  text: string;
  /** The difficulty of the defense roll. */
  level: number;
  defense: Stat;
  damage: number | undefined;
  triggers: Hazard['triggers'];
}

export function hazardNumbers(hazard: Hazard, level: number, locked: boolean): HazardNumbers {
  const { text, defense, damage, damagePerLevel, triggers } = hazard;
  const usual: Hazard['triggers'] = locked ? ['failed-kick', 'failed-codebreak'] : ['passing'];
  return {
    text,
    level,
    defense,
    damage: damage ?? (damagePerLevel === undefined ? undefined : damagePerLevel * level),
    triggers: triggers.length > 0 ? triggers : usual,
  };
}

import type { Hazard } from '../model/locks';

export interface HazardNumbers extends Omit<Hazard, 'damagePerLevel'> {
  /** The difficulty of the defense roll. */
  level: number;
}

/** The hazard with its damage worked out, and its usual triggers where it names none. */
export function hazardNumbers(hazard: Hazard, level: number, locked: boolean): HazardNumbers {
  const { damage, damagePerLevel, triggers, ...rest } = hazard;
  const usual: Hazard['triggers'] = locked ? ['failed-kick', 'failed-codebreak'] : ['passing'];
  return {
    ...rest,
    level,
    damage: damage ?? (damagePerLevel === undefined ? undefined : damagePerLevel * level),
    triggers: triggers.length > 0 ? triggers : usual,
  };
}

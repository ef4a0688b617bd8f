import type { Hazard } from '../model/locks';

/** A door in the real world is neither kicked nor codebroken, but takes a task. */
export type Trigger = Hazard['triggers'][number] | 'failed-task';

export interface HazardNumbers extends Omit<Hazard, 'damagePerLevel' | 'triggers'> {
  triggers: Trigger[];
  /** The difficulty of the defense roll. */
  level: number;
}

/** Of a hazard that names none. */
export function usualTriggers(locked: boolean): Hazard['triggers'] {
  return locked ? ['failed-kick', 'failed-codebreak'] : ['passing'];
}

/** The hazard with its damage worked out, and its usual triggers where it names none. */
export function hazardNumbers(
  hazard: Hazard,
  level: number,
  locked: boolean,
  real = false,
): HazardNumbers {
  const { damage, damagePerLevel, triggers, ...rest } = hazard;
  const fires = triggers.length > 0 ? triggers : usualTriggers(locked);
  const asTask = (trigger: Trigger): Trigger =>
    trigger.startsWith('failed') ? 'failed-task' : trigger;
  return {
    ...rest,
    level,
    damage: damage ?? (damagePerLevel === undefined ? undefined : damagePerLevel * level),
    triggers: real ? [...new Set(fires.map(asTask))] : fires,
  };
}

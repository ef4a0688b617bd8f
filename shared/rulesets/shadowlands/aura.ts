export const AURA_STATES = ['Stable', 'Weakened', 'Cracked', 'Shattered'] as const;
export type Aura = (typeof AURA_STATES)[number];

/** The unabsorbed damage that takes a Stable Aura to Shattered. */
const DAMAGE_TO_SHATTER = AURA_STATES.length - 1;

/** Each point of damage that burnt Aether does not absorb drops the Aura one state. */
export function auraAfter(
  aura: Aura,
  damage: number,
  aetherBurnt: number,
  aetherPerPoint = 1,
): Aura {
  const unabsorbed = Math.max(0, damage - Math.floor(aetherBurnt / aetherPerPoint));
  return AURA_STATES[AURA_STATES.indexOf(aura) + unabsorbed] ?? 'Shattered';
}

/** The least Aether with which a Stable Aura takes this damage and does not shatter. */
export function aetherToSurvive(damage: number, aetherPerPoint = 1): number {
  return Math.max(0, damage - DAMAGE_TO_SHATTER + 1) * aetherPerPoint;
}

export interface Purse {
  /** What is left after the entry fee, the invested part included. */
  held: number;
  invested: number;
  spent: number;
}

/** What a player holds of one type of vajra when the incursion is over. */
export function settleVajra(
  { held, invested, spent }: Purse,
  aura: Aura,
  goalAchieved: boolean,
  survivorsKeepUnspent: boolean,
): number {
  if (aura === 'Shattered') return held - invested;
  if (goalAchieved) return held;
  return held - (survivorsKeepUnspent ? spent : invested);
}

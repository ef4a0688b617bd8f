// The Hero System arithmetic that the Other Plane leans on.

/** Halves round in the buyer's favour: a cost down, an ability up. */
export function roundCost(points: number): number {
  return Math.max(0, Math.ceil(points - 0.5));
}

export function combatValue(int: number): number {
  return Math.round(int / 3);
}

export function perceptionRoll(int: number): number {
  return 9 + Math.round(int / 5);
}

const FACES = [1, 2, 3, 4, 5, 6];
const TOTALS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));

/** The chance that 3d6 shows this or less. */
export function chanceAtOrUnder(roll: number): number {
  return TOTALS.filter((total) => total <= roll).length / TOTALS.length;
}

export function chanceToHit(ocv: number, dcv: number): number {
  return chanceAtOrUnder(11 + ocv - dcv);
}

/** Killing damage for a damage class: every 3 make a die. */
export function writeDamage(dc: number): string {
  const dice = Math.floor(dc / 3);
  if (dc % 3 === 2) return `${dice || ''}½d6`;
  if (dice === 0) return dc === 1 ? '1 point' : 'none';
  return `${dice}d6${dc % 3 === 1 ? '+1' : ''}`;
}

export const MOVEMENTS = {
  normal: { label: 'Normal', stealth: 0, perception: 0, dcv: 0 },
  hiding: { label: 'Hiding', stealth: 3, perception: 1, dcv: -3 },
  'slow-2': { label: 'Very slow', stealth: 2, perception: 1, dcv: 0 },
  'slow-1': { label: 'Slow', stealth: 1, perception: 1, dcv: 0 },
  'fast-1': { label: 'Fast', stealth: -1, perception: -1, dcv: -1 },
  'fast-2': { label: 'Faster', stealth: -2, perception: -1, dcv: -1 },
  'fast-3': { label: 'Fastest', stealth: -3, perception: -1, dcv: -1 },
  teleport: { label: 'Teleport, 1 phase', stealth: -4, perception: -2, dcv: -2 },
  'half-teleport': { label: 'Teleport, half phase', stealth: -6, perception: -3, dcv: -3 },
} as const;
export type Movement = keyof typeof MOVEMENTS;

/** `ocv` is absent where the manoeuvre makes no attack. */
export const MANOEUVRES = {
  attack: { label: 'Normal attack', ocv: 0, dcv: 0, dc: 0 },
  'full-attack': { label: 'Full attack', ocv: -1, dcv: -2, dc: 2 },
  bind: { label: 'Bind', ocv: -2, dcv: 0, dc: 0 },
  'full-defense': { label: 'Full defense', ocv: undefined, dcv: 3, dc: 0 },
  'create-sprite': { label: 'Create sprite', ocv: undefined, dcv: -3, dc: 0 },
} as const;

/** What a runner or a sprite comes to. */
export interface Stats {
  int: number;
  ocv: number;
  dcv: number;
  dc: number;
  armor: number;
  perception: number;
  stealth: number;
  speed: number;
}

export function writeStats({
  int,
  ocv,
  dcv,
  dc,
  armor,
  perception,
  stealth,
  speed,
}: Stats): string {
  return `Int ${int}, OCV ${ocv}, DCV ${dcv}, DC ${dc} (${writeDamage(dc)}), Armor ${armor}, Perception ${perception}-, Stealth ${stealth}, Speed ${speed}`;
}

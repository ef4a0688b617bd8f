import { namesIn, number, text, type Values } from '../field';

// The Hero System arithmetic that the Other Plane leans on.

const LONGER_BUILDS = ['1 turn', '1 minute', '5 minutes', '1 hour'];

/** These come from usual Hero System practice and not from the source, so each map can change them. */
export const HERO_FIELDS = {
  hitRoll: number('Roll to hit', 11, [3, 18], 'On 3d6, at equal CV'),
  dcPerDie: number('DC per damage die', 3, [1, 9]),
  longerBuilds: text('Longer build times', `If empty: ${LONGER_BUILDS.join(', ')}`),
};
export type HeroRules = Values<typeof HERO_FIELDS>;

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

export function chanceToHit(ocv: number, dcv: number, { hitRoll }: HeroRules): number {
  return chanceAtOrUnder(hitRoll + ocv - dcv);
}

/** Killing damage for a damage class. What is left over gives half a die, or else a point. */
export function writeDamage(dc: number, { dcPerDie }: HeroRules): string {
  const [dice, left] = [Math.floor(dc / dcPerDie), dc % dcPerDie];
  if (2 * left >= dcPerDie) return `${dice || ''}½d6`;
  if (dice === 0) return left > 0 ? '1 point' : 'none';
  return `${dice}d6${left > 0 ? '+1' : ''}`;
}

/** Each step longer adds a quarter of the pool. Nothing, if even the last is too little. */
export function buildTime(
  cost: number,
  pool: number,
  { longerBuilds }: HeroRules,
): string | undefined {
  const own = namesIn(longerBuilds);
  const times = ['1 phase', ...LONGER_BUILDS.map((usual, step) => own[step] ?? usual)];
  return times.find((_, step) => cost <= pool * (1 + step / 4));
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

export function writeStats(stats: Stats, rules: HeroRules): string {
  const { int, ocv, dcv, dc, armor, perception, stealth, speed } = stats;
  return `Int ${int}, OCV ${ocv}, DCV ${dcv}, DC ${dc} (${writeDamage(dc, rules)}), Armor ${armor}, Perception ${perception}-, Stealth ${stealth}, Speed ${speed}`;
}

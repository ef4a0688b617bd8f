import { findEntry } from '../../catalogue/catalogue';
import { hazardEntrySchema, type HazardEntry } from '../../catalogue/entry';
import { hazardFrom } from '../../catalogue/make';
import { STATS, type Stat } from '../../model/fields';
import type { Hazard } from '../../model/locks';
import { capitalised } from '../../text/wording';
import { averageOf, DC, DICE, firstLevelIn, levelTo, type Scale } from './numbers';
import { statFor } from './rules-text';

interface Nature {
  id: string;
  /** What it does where it lies in a frame, and on no barrier. */
  inFrame: string;
}

const HARMLESS: (Nature & { like: RegExp })[] = [
  {
    id: 'alarm',
    like: /alarm|bell|gong|shriek/i,
    inFrame: 'a howl goes up, heard in every adjacent frame',
  },
  {
    id: 'guardian',
    like: /summon|animate|guardian/i,
    inFrame: 'a guardian of its level forms and attacks',
  },
  {
    id: 'stun',
    like: /paraly|incapac|sleep|hypno|petrif|stun|unconscious/i,
    inFrame: 'the victim is stunned for a minute',
  },
  {
    id: 'drag',
    like: /restrain|\bnet\b|\bweb|slow|fright|fear|panic|poison/i,
    inFrame: 'the victim is hindered in everything until they leave',
  },
  {
    id: 'minor-glitch',
    like: /teleport|curse|polymorph|blind|confus|madness|insan/i,
    inFrame: 'the victim catches a minor glitch',
  },
];
const OTHER: Nature = { id: 'tag', inFrame: 'the victim trails a marker that anyone can follow' };
const HARMFUL: (Nature & { upTo: number })[] = [
  { id: 'sting', upTo: 6, inFrame: 'needles of hard light spring up' },
  { id: 'lash', upTo: 12, inFrame: 'live filaments whip out' },
  { id: 'shredder', upTo: Infinity, inFrame: 'part of the frame folds shut on the victim' },
];

export const FINDING = 'find|spot|notice|detect|perception|investigation|search';
const DISABLING = 'disabl|disarm';
const HARM = new RegExp(String.raw`${DICE}\)?(?: [a-z]{2,12}){0,3} (?:damage|dmg)\b`, 'i');

/** Whether a text states another game's rules. */
export function hasForeignRules(text: string): boolean {
  return new RegExp(String.raw`${DC}|${DICE}|\bsav(?:e vs|ing throw)`, 'i').test(text);
}

export interface Trap {
  /** Of the defense against it. */
  level: number | undefined;
  hazard: Hazard;
  /** All of it in words, for a frame or a vertice, which have no field for a hazard. */
  inWords: string;
}

function defenseOf(text: string, entry: HazardEntry): Stat {
  const save = /(?:\w+ ){0,2}sav(?:e|ing)\b(?: vs\.? \w+)?/i.exec(text)?.[0] ?? '';
  const stat = statFor(save) ?? (/poison|gas\b/i.test(text) ? 'Might' : undefined);
  return STATS.find((each) => each === stat?.toLowerCase()) ?? entry.defense;
}

/** The catalogue's hazard that does most nearly what a trap does, with the trap's own numbers. */
export function readTrap(text: string, scale: Scale): Trap {
  const dice = HARM.exec(text)?.[0];
  const damage = dice ? scale.damage(averageOf(dice)) : undefined;
  const nature =
    (damage
      ? HARMFUL.find(({ upTo }) => damage <= upTo)
      : HARMLESS.find(({ like }) => like.test(text))) ?? OTHER;
  const entry = hazardEntrySchema.parse(findEntry(`hazard.${nature.id}`));
  const defense = defenseOf(text, entry);
  const [finding, disabling] = [levelTo(FINDING, text, scale), levelTo(DISABLING, text, scale)];
  const level = levelTo('sav', text, scale) ?? disabling ?? firstLevelIn(text, scale);
  const tasks = [
    finding && `level ${finding} to notice`,
    disabling && `level ${disabling} to disable`,
  ]
    .filter(Boolean)
    .join(', ');
  const dealing = tasks && ` ${capitalised(tasks)}.`;

  const { damagePerLevel: _perLevel, ...usual } = hazardFrom(entry);
  const roll = `${capitalised(defense)} defense`;
  const effect = damage
    ? `${nature.inFrame}; ${roll} or ${damage} damage`
    : `${roll} or ${nature.inFrame}`;
  return {
    level,
    hazard: { ...usual, text: usual.text + dealing, defense, ...(damage && { damage }) },
    inWords: `${entry.name} (level ${level ?? scale.usual} hazard): ${effect}.${dealing}`,
  };
}

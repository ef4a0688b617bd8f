import type { Detail } from '../model/contents';
import { STATS, type Stat } from '../model/fields';
import { asClause, capitalised } from '../text/wording';
import { HIGHEST_DIFFICULTY } from './levels';

// An attack as a stat block words it; docs/catalogues.md has the pattern. Each expression is tried
// at one place only, or has no loop in it, so reading is linear in any text.

/** One roll of an attack, and what it does. */
export interface Blow {
  /** Absent where it lands with no roll. */
  defense: Stat | undefined;
  level: number;
  damage: number;
  damageIfPassed: number;
  ignoresArmor: boolean;
  /** Down the damage track. */
  steps: number;
  /** The damage comes again each round, until it is ended. */
  eachRound: boolean;
  /** Whatever else follows when it lands, in words. */
  effect: string;
}

export interface Attack {
  name: string;
  /** As the stat block has it. */
  text: string;
  /** How many it strikes at once. */
  targets: 'one' | 'area' | 'everyone';
  /** Each follows only if the one before it landed. */
  blows: Blow[];
}

/** What an attack falls back on where its words give no number. */
export interface Attacker {
  level: number;
  /** The level of an attack's first roll. */
  attackLevel: number;
  damage: number;
}

const LABEL = /^attacks?(?:$| ?[:(–—-] ?)/i;
const TARGETS = /^(?:(area)|everyone)\b[^:]{0,60}: ?/i;
const THEN = /[,;.] (?:and )?then /i;
const SENTENCE_END = /(?<=[.!?]) (?!then )/i;
const NO_ROLL = /^no roll[,:] ?/i;
const ROLL =
  /^(?:an? )?(?:(?:level|difficulty) (?<before>\d{1,2}) )?(?<stat>might|speed|intellect)(?: defen[cs]e)?(?: roll| task)?(?: \(?(?:at )?(?:level |difficulty )?(?<after>\d{1,2})\)?)?(?: \(?hindered (?:by )?(?<hindered>\d)(?: steps?)?\)?)?,? or /i;
const USUAL = /\b(?:its|her|his|their) usual damage\b/gi;
const STEP_WORDS = ['', 'one', 'two', 'three'];

type Outcome = [pattern: string, read: (found: string[]) => Partial<Blow>];

const OUTCOMES: Outcome[] = [
  [
    String.raw`(\d{1,6})(?: points?(?: of)?)?(?: damage)? (?:even )?(?:if passed|on a success)`,
    ([points]) => ({ damageIfPassed: Number(points) }),
  ],
  [
    String.raw`(?:(?:take|suffer|deal|inflict)s? )?(\d{1,6}) (?:more )?(?:points? (?:of )?)?(?:(ambient|might|speed|intellect) )?damage`,
    ([points, kind = '']) => ({
      damage: Number(points),
      ...(kind.toLowerCase() === 'ambient'
        ? { ignoresArmor: true }
        : { effect: kind ? `It is ${capitalised(kind)} damage.` : '' }),
    }),
  ],
  ['(?:each|every|per|a) round', () => ({ eachRound: true })],
  ['(?:that )?ignor(?:es|ing) armou?r', () => ({ ignoresArmor: true })],
  [
    '(?:moves? )?(a|one|two|three|[1-3]) steps? down the damage track',
    ([count = '']) => ({
      steps: Number(count) || Math.max(1, STEP_WORDS.indexOf(count.toLowerCase())),
    }),
  ],
];

/** Words that go on from an outcome, as in `5 damage to objects`, may change its sense, so it is left unread. */
const OUTCOME_END = String.raw`(?=$|[,;]| \(| (?:and|until|each|every|per|a round|that ignor|ignor))`;
const READERS = OUTCOMES.map(([pattern, read]) => ({
  pattern: new RegExp(String.raw`^(?:\(${pattern}\)|${pattern})${OUTCOME_END}`, 'i'),
  read,
}));
const JOINT = /^[,;]? ?(?:and )?/;

function sentences(...parts: string[]): string {
  return parts
    .filter(Boolean)
    .map((part) => capitalised(part) + (/[.!?]$/.test(part) ? '' : '.'))
    .join(' ');
}

/** Reads outcomes from the start of the words, each kind once, and leaves the rest as the effect. */
function withOutcomes(blow: Blow, words: string, readers = READERS): Blow {
  for (const reader of readers) {
    const [said, ...groups] = reader.pattern.exec(words) ?? [];
    if (said === undefined) continue;
    return withOutcomes(
      { ...blow, ...reader.read(groups.filter(Boolean)) },
      words.slice(said.length).replace(JOINT, ''),
      readers.filter((each) => each !== reader),
    );
  }
  return { ...blow, effect: sentences(blow.effect, words) };
}

function harmless(defense: Blow['defense'], level: number): Blow {
  const nothing = { damage: 0, damageIfPassed: 0, steps: 0, effect: '' };
  return { defense, level, ...nothing, ignoresArmor: false, eachRound: false };
}

/** Undefined where the words do not start with a roll, or with `no roll`. */
function blowIn(words: string, level: number): Blow | undefined {
  if (NO_ROLL.test(words))
    return withOutcomes(harmless(undefined, level), words.replace(NO_ROLL, ''));
  const roll = ROLL.exec(words);
  const { stat = '', before, after, hindered = 0 } = roll?.groups ?? {};
  const stated = Number(before ?? after ?? level);
  if (!roll || stated > HIGHEST_DIFFICULTY) return undefined;
  const defense = STATS.find((each) => each === stat.toLowerCase());
  return withOutcomes(harmless(defense, stated + Number(hindered)), words.slice(roll[0].length));
}

function blowsIn(words: string, { level, attackLevel }: Attacker): Blow[] {
  const [rolls = '', ...remarks] = words.split(SENTENCE_END);
  const [first = '', ...later] = asClause(rolls).split(THEN);
  let last = blowIn(first, attackLevel) ?? withOutcomes(harmless('speed', attackLevel), first);
  const blows = [last];
  const unread: string[] = [];
  for (const clause of later) {
    // A roll after words that were not understood may hang on them.
    const next = unread.length === 0 && blowIn(clause, level);
    if (next) blows.push((last = next));
    else unread.push(`then ${clause}`);
  }
  last.effect = sentences(last.effect, unread.join(', '), remarks.join(' '));
  return blows;
}

/** `Drain`, of the label `Attack (Drain)` or `Attack: Drain`. Undefined for any other label. */
function attackNamed(label: string): string | undefined {
  const [start] = LABEL.exec(label.trim()) ?? [];
  if (start === undefined) return undefined;
  const name = label.trim().slice(start.length);
  return capitalised((start.includes('(') ? name.replace(/\)$/, '') : name).trim()) || 'Attack';
}

/** An attack says `its usual damage` so as to follow the creature's number. A reader is given the number. */
export function withDamageStated(detail: Detail, damage: number): Detail {
  if (attackNamed(detail.label) === undefined) return detail;
  return { ...detail, text: detail.text.replace(USUAL, `${damage} damage`) };
}

/** What anything can do: its damage, on a failed Speed defense. */
export function plainAttack({ attackLevel, damage }: Attacker, name = 'Attack'): Attack {
  return { name, text: '', targets: 'one', blows: [{ ...harmless('speed', attackLevel), damage }] };
}

/** Undefined for a detail that is not labelled as an attack. */
export function attackIn(detail: Detail, attacker: Attacker): Attack | undefined {
  const name = attackNamed(detail.label);
  if (name === undefined) return undefined;
  const { text } = withDamageStated(detail, attacker.damage);
  const words = text.replace(/\s+/g, ' ').trim();
  if (words === '') return plainAttack(attacker, name);
  const [lead = '', area] = TARGETS.exec(words) ?? [];
  const targets = area ? 'area' : lead ? 'everyone' : 'one';
  return { name, text, targets, blows: blowsIn(words.slice(lead.length), attacker) };
}

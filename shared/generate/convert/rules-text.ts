import { averageOf, DC, DICE, firstLevelIn, levelOfRatingIn, type Scale } from './numbers';
import type { Keep } from './wording';

// Another game's rules, where they stand in a sentence.

const STATS = {
  Might: 'strength|str|constitution|con|fortitude|fort|athletics|poison|paralysis|death',
  Speed: 'dexterity|dex|reflex|ref|acrobatics|stealth|sleight of hand|breath|wands?',
  Intellect:
    'intelligence|int|wisdom|wis|charisma|cha|will|arcana|history|religion|nature|medicine|insight|investigation|perception|survival|persuasion|deception|intimidation|spells?|magic',
};
const ABILITY = `(?:${Object.values(STATS).join('|')})\\b`;
const SKILLED = String.raw`${ABILITY}(?: \([a-z ’']{3,20}\))?`;
const TOOLS = String.raw`thieves['’] tools`;
const ROLL = String.raw`(?:saving throws?|saves?|checks?)\b`;
/** “DC 13 Dexterity saving throw”, “Dex save (DC 13)”, “Perception DC 12”, “DC 15”. */
const TASK = new RegExp(
  [
    String.raw`\b(?:${SKILLED} ${ROLL}|${SKILLED}|${ROLL}),? (?:\(${DC}\)|${DC})`,
    String.raw`${DC}(?: ${SKILLED}| ${TOOLS})?(?: ${ROLL})?`,
    String.raw`\b(?!will )${SKILLED} ${ROLL}`,
    String.raw`\bsaving throws?\b`,
  ].join('|'),
  'gi',
);
const SAVE_AGAINST = new RegExp(
  String.raw`\b((?:must|may|can) )?save (?:vs\.?|versus) ${ABILITY}`,
  'gi',
);
const DAMAGE = new RegExp(
  String.raw`(?:\b\d{1,3} \()?${DICE}\)?(?: points of)?(?: [a-z]{3,12})? (?:damage|dmg)\b`,
  'gi',
);
const STATISTIC = String.raw`\b(?:AC|THAC0|ML|morale|MV|mm|dmg|phb|hp):? ?\d{1,3}\b|\b\d[\d,]{0,6} ?xp\b`;
const BRACKETED = String.raw`(?:[^()]|\([^()]{1,40}\))`;
const STAT_NAME = String.raw`(?:AC|HD|CR|hp|HP|#?AT|Att|Atk|THAC0|MV|Move|SV|Save|ML|Morale|AL|XP|NA|TT|Dmg|D)(?![a-z])`;
const STAT = String.raw`${STAT_NAME}(?:[^,;.()]|,\d{3}|\([^()]{1,40}\)){1,60}`;
/** Brackets that hold a stat line, a page of another book, or a door's hit points. Or a bare run of stats. */
export const STAT_LINE = [
  String.raw` ?\((?=[^()]{0,200}?(?:\b(?:AC|CR|cr|HD|mm|hp):? ?\d|\d ?HD\b))${BRACKETED}{1,300}\)`,
  String.raw`(?::|,| [—–-])? (?=(?:AC|HD|CR):? ?\d)${STAT}(?:[,;] ${STAT}){1,15}`,
].join('|');
const PASSIVE = new RegExp(
  String.raw`\b(?:with|who have|who has) an? passive (${SKILLED})(?: score)? of (\d{1,2})(?: or (?:higher|more|better)|\+)?`,
  'gi',
);
const ON_A_SAVE = /\bon a (failed|successful) (?:save|saving throw|check|one)\b/gi;
/** Experience for a fight has no counterpart, and a sentence that only gives it is left out. */
const AWARD =
  /(?:^|(?<=[.!?]) )(?:award|give|grant|worth)\b[^.,;\d]{0,30}\d[\d,]{0,6} ?xp\b[^.]{0,40}\.?/gi;
const ALIGNMENT = / \((?:[LNC][GE]|[LC]N)\)/g;

export function statFor(words: string): string | undefined {
  return Object.entries(STATS).find(([, theirs]) =>
    new RegExp(String.raw`\b(?:${theirs})\b`, 'i').test(words),
  )?.[0];
}

function taskFor(words: string, scale: Scale): string {
  const level = firstLevelIn(words, scale);
  const skill = /perception|investigation/i.test(words)
    ? 'perception'
    : /thieves/i.test(words) && 'codebreaking';
  const stat = skill || statFor(words);
  const isSave = /\bsav/i.test(words);
  const roll = isSave ? `${stat ?? 'Speed'} defense` : stat ? `${stat} task` : '';
  return [level && `level ${level}`, roll || (/check/i.test(words) && 'task')]
    .filter(Boolean)
    .join(' ');
}

/** Dice that choose, as over a table, are still rolled. Dice that count become their average. */
function diceFor(dice: string, before: string): string {
  const chooses = /(?:\broll(?:s|ing)? (?:an? )?|^\W*|\bon (?:an? )?)$/i.test(before.slice(-12));
  const counts = /^\d/.test(dice) && !/roll|\||\bon /i.test(before.slice(-12));
  return chooses && !counts ? dice.replace(/^1d/, 'd') : String(averageOf(dice));
}

export function inOurRules(line: string, scale: Scale, keep: Keep): string {
  return line
    .replace(AWARD, '')
    .replace(ALIGNMENT, '')
    .replace(PASSIVE, 'succeeding on a DC $2 $1 check')
    .replace(
      ON_A_SAVE,
      (words, how: string) => `${words.slice(0, 5)}${/fail/i.test(how) ? 'failure' : 'success'}`,
    )
    .replace(new RegExp(STAT_LINE, 'gi'), (stats) => {
      const level = levelOfRatingIn(stats);
      return level ? ` (level ${scale.level(level)})` : '';
    })
    .replace(
      SAVE_AGAINST,
      (words, must?: string) => `${must ? `${must}make a ` : ''}${keep(taskFor(words, scale))}`,
    )
    .replace(TASK, (words) => keep(taskFor(words, scale)))
    .replace(DAMAGE, (dice) => `${scale.damage(averageOf(dice))} damage`)
    .replace(new RegExp(DICE, 'gi'), (dice, ...rest: unknown[]) =>
      diceFor(dice, String(rest.at(-1)).slice(0, Number(rest.at(-2)))),
    )
    .replace(/\+\d{1,2} to hit\b/gi, () => keep(`level ${scale.usual} attack`))
    .replace(/\b(?:CR|HD):? ?\d{1,2}(?:\/\d)?/g, (rating) =>
      keep(`level ${scale.level(levelOfRatingIn(rating) ?? 1)}`),
    )
    .replace(new RegExp(`[,;]? ?(?:${STATISTIC})`, 'gi'), '')
    .replace(/[,;] \d{1,3} hp(?=\))| \((?:\d{1,3} hp)?\)/gi, '');
}

import type { Detail } from '../model/contents';
import { STATS, type Stat } from '../model/fields';
import { HIGHEST_DIFFICULTY } from './levels';

/** The levels that replace a creature's own in a fight. `defense` is against any stat. */
export type Modifications = Partial<Record<Stat | 'defense' | 'attack', number>>;

const LABEL = /^modifications?$/i;
const AS_LEVEL = / as (?:if )?(?:a )?level (\d{1,2})\b(?: ?\(\d{1,2}\))?/g;
/** `level 4 for Speed defense` and `Speed defense: 4`, each as a whole clause. */
const LEVEL_FIRST = /^level (?<level>\d{1,2}) (?:for|in|on) (?<tasks>.+)$/;
const LEVEL_LAST = /^(?<tasks>[^:\d]+):? (?:level )?(?<level>\d{1,2})$/;
/** What may follow a level and leave it always true. Anything else is a condition, for the GM to judge. */
const REASON = /^(?:$|,| and | ?\(?(?:due|because|thanks|owing)\b)/;
const REASON_BEFORE = /^ ?\(?(?:due|because|thanks|owing)\b[^,]*/;
const DEFENSE =
  /^(?:all |it |she |he )?(?:(might|speed|intellect) )?defen(?:[cs]es?|ds?)(?: rolls| tasks)?$/;
const ATTACK = /^(?:all |makes |it |she |he )?attacks?(?: rolls)?$/;

const statNamed = (word: string | undefined): Stat | undefined =>
  STATS.find((stat) => stat === word);

/** The fighting tasks in a list such as `stealth, Speed and Might defense`. */
function tasksIn(list: string): (keyof Modifications)[] {
  const tasks: (keyof Modifications)[] = [];
  let bare: Stat[] = [];
  for (const words of list.split(/,|\/|\b(?:and|or)\b/).flatMap((each) => each.trim() || [])) {
    const stat = statNamed(words);
    if (stat) {
      if (!bare.includes(stat)) bare.push(stat);
      continue;
    }
    const defense = DEFENSE.exec(words);
    if (defense) tasks.push(...bare, statNamed(defense[1]) ?? 'defense');
    else if (ATTACK.test(words)) tasks.push('attack');
    bare = [];
  }
  return tasks;
}

function levelsIn(clause: string): { tasks: string; level: number }[] {
  const whole = (LEVEL_FIRST.exec(clause) ?? LEVEL_LAST.exec(clause))?.groups;
  const found = [...clause.matchAll(AS_LEVEL)];
  if (found.length === 0 && whole)
    return [{ tasks: whole.tasks ?? '', level: Number(whole.level) }];
  let start = 0;
  return found.flatMap(({ 0: said, 1: level, index }) => {
    const tasks = clause.slice(start, index).replace(REASON_BEFORE, '');
    start = index + said.length;
    return REASON.test(clause.slice(start, start + 12)) ? { tasks, level: Number(level) } : [];
  });
}

/** A line that ends on a level ends a clause. Any other break is the wrapping of pasted text. */
function clausesIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[;.]|(?<=\d)\r?\n/)
    .map((clause) => clause.replace(/\s+/g, ' ').trim());
}

/** From details labelled Modifications, such as `Speed defense as level 4; attacks as level 5`. */
export function modificationsIn(details: readonly Detail[]): Modifications {
  const levels: Modifications = {};
  const texts = details.filter(({ label }) => LABEL.test(label.trim())).map(({ text }) => text);
  for (const { tasks, level } of texts.flatMap(clausesIn).flatMap(levelsIn))
    if (level <= HIGHEST_DIFFICULTY) for (const task of tasksIn(tasks)) levels[task] ??= level;
  return levels;
}

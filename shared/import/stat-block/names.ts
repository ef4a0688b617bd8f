import { withoutMarkup } from '../../outline/names';
import { isLabel } from './labels';

/** A name in capitals, alone on its line or followed by a level or a sentence. */
export const CAPITALS =
  /(?<=^|\n|[.!?)\d] |^ )(?!(?:GM|N?PCs?|TN|XP)\b)\p{Lu}[\p{Lu}'’-]{1,30}(?:,? [\p{Lu}'’-]{2,30}){0,7}(?<=\p{Lu}{3})(?= ?$| ?\n| \d| \p{Lu})/gu;

/** `4 (12)`, `(Level 4)` or `, level 4`, at the end of a name's line. */
const LEVEL_AFTER_NAME =
  /(?:[ ,:–—-]{1,3}\(?(?:level|lvl\.?) ?(\d{1,2}|\d?d\d(?: ?\+ ?\d)?)(?: ?\((\d{1,2})\)|[,/] ?(?:TN |target (?:number )?)?(\d{1,2}))?\)?|[ ,:–—-]{1,3}(\d{1,2}) ?\((\d{1,2})\))$/i;

export function looksLikeName(line: string): boolean {
  return (
    /^[^\d\s|•*+-][^:]{0,59}$/.test(line) && !/[.!?,;]$/.test(line) && line.split(' ').length <= 7
  );
}

/** Whether all its words but the small ones start with a capital. */
export function isTitled(line: string): boolean {
  return looksLikeName(line) && !/(?:^| )(?!(?<= )(?:of|the|and|an?|in|from)\b)\p{Ll}/u.test(line);
}

/** `Wire Toad 3 (9)` is a name and a level. A target number that is not three times the level is neither. */
export function nameWithLevel(line: string): { name: string; level: string } | undefined {
  const plain = line.length > 120 ? '' : withoutMarkup(line);
  const found = LEVEL_AFTER_NAME.exec(plain);
  if (!found) return undefined;
  const [level = '', target] = found.slice(1).filter(Boolean);
  const name = plain.slice(0, found.index).trim();
  const isRight = (!target || Number(target) === Number(level) * 3) && !(Number(level) > 10);
  const isName =
    looksLikeName(name) && !isLabel(name) && !/\b(?:as|is|at|of|to|difficulty)$/i.test(name);
  return isRight && isName ? { name, level } : undefined;
}

export function titleCase(name: string): string {
  if (name !== name.toUpperCase()) return name;
  return name
    .toLowerCase()
    .replace(/(?<=^|[ (-])(?!(?<= )(?:of|the|and)\b)\p{L}/gu, (first) => first.toUpperCase());
}

export function nameAndNotes(text: string): { name: string; notes: string } {
  const [first = ''] = text.split('\n', 1);
  const plain = first.length > 200 ? first : withoutMarkup(first).trim();
  const next = text.slice(first.length).trim();
  // A short line that the next one goes on from is the start of a wrapped sentence.
  if (looksLikeName(plain) && (isTitled(plain) || !/^\p{Ll}/u.test(next)))
    return { name: titleCase(plain), notes: next };
  const [found] = text.slice(0, 400).matchAll(CAPITALS);
  const capitals = found?.index === 0 ? found[0] : '';
  return { name: titleCase(capitals), notes: text.slice(capitals.length).trim() };
}

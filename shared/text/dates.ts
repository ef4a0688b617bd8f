import { format, isValid, parse } from 'date-fns';
import { tidy } from './spacing';

/** With every separator made a space. A date in numerals that starts with its year goes on with its month. */
const SPELLINGS = ['yyyy M d', 'd M yyyy', 'M d yyyy', 'd MMMM yyyy', 'MMMM d yyyy', 'yyyy MMMM d'];
const NOISE =
  /(?<=\d)(?:st|nd|rd|th)\b|(?<=\d)[T ]\d\d?:\d\d.*|\bof\b|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/gi;
const LONGEST = 60;

/** As `2031-03-14`. Undefined if it is no date, or could be either of two, as `3/4/2031` could. */
export function readDate(written: string): string | undefined {
  if (written.length > LONGEST || !/\b\d{4}\b/.test(written)) return undefined;
  const words = tidy(
    written
      .replace(NOISE, '')
      .replace(/[-/.,]/g, ' ')
      .replace(/\bsept\b/i, 'sep'),
  );
  // Nobody who writes dots puts the month first.
  const spellings = /^\s*\d+\.\s?\d+\./.test(written) ? SPELLINGS.slice(0, 2) : SPELLINGS;
  const dates = spellings
    .filter((spelling) => spelling.startsWith('yyyy') === /^\d{4}/.test(words))
    .map((spelling) => parse(words, spelling, 0))
    .filter(isValid);
  const [date, other] = new Set(dates.map((each) => format(each, 'yyyy-MM-dd')));
  return other ? undefined : date;
}

import { escapeRegExp } from 'es-toolkit';
import { linksIn, readingsOf } from './link-marks';
import { picturesAt } from './picture-marks';

// Finding and replacing words in one text.

export interface Wanted {
  words: string;
  matchCase: boolean;
  wholeWord: boolean;
}

export interface Range {
  from: number;
  to: number;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;

/** A straight quotation mark finds curly ones too, since keyboards have no others. */
export function patternOf({ words, matchCase, wholeWord }: Wanted): RegExp {
  const plain = escapeRegExp(words).replaceAll("'", "['‘’]").replaceAll('"', '["“”]');
  const source = wholeWord ? `(?<!${LETTER})${plain}(?!${LETTER})` : plain;
  return new RegExp(source, matchCase ? 'gu' : 'giu');
}

/** A link or picture: what it refers to, and the part of it that is the GM's own words. */
interface Mark extends Range {
  refersTo: string;
  words: Range;
}

function marksIn(text: string): Mark[] {
  const links = linksIn(text).map(({ inner, from, to }) => {
    const [{ target, rest }] = readingsOf(inner);
    const words = rest.slice(1);
    return { from, to, refersTo: target, words: { from: to - 2 - words.length, to: to - 2 } };
  });
  const pictures = picturesAt(text).map(({ from, to, captionEnd }) => ({
    from,
    to,
    refersTo: text.slice(captionEnd, to),
    words: { from: from + 2, to: captionEnd },
  }));
  return [...links, ...pictures].sort((a, b) => a.from - b.from);
}

export interface Found extends Range {
  /** It is among a link's own words or in a picture's caption. */
  inMark: boolean;
}

/** What a link leads to, a picture's id, and the brackets of both are never found. */
export function findInProse(text: string, pattern: RegExp): Found[] {
  const ranges = findInName(text, pattern);
  const marks = ranges.length > 0 ? marksIn(text) : [];
  let next = 0;
  return ranges.flatMap((found) => {
    while ((marks[next]?.to ?? Infinity) <= found.from) next++;
    const mark = marks[next];
    if (!mark || mark.from >= found.to) return [found];
    const isInWords = found.from >= mark.words.from && found.to <= mark.words.to;
    return isInWords ? [{ ...found, inMark: true }] : [];
  });
}

/** A name is only ever plain words. */
export function findInName(text: string, pattern: RegExp): Found[] {
  return Array.from(text.matchAll(pattern), ({ 0: words, index }) => ({
    from: index,
    to: index + words.length,
    inMark: false,
  }));
}

/** `found` is in the order of the text. */
export function withReplaced(text: string, found: readonly Found[], replacement: string): string {
  const escaped = replacement.replace(/[\\[\]]/g, '\\$&');
  const pieces = found.map(
    ({ from, inMark }, at) =>
      text.slice(found[at - 1]?.to ?? 0, from) + (inMark ? escaped : replacement),
  );
  return pieces.join('') + text.slice(found.at(-1)?.to ?? 0);
}

/** A backslash before a link, or backticks round one, would undo it without touching it. */
export function keepsMarks(before: string, after: string): boolean {
  const [old = [], now = []] = [before, after].map((text) =>
    marksIn(text).map(({ refersTo }) => refersTo),
  );
  return now.reduce((kept, each) => kept + Number(each === old[kept]), 0) === old.length;
}

import { measureByTable } from '../text/measure';

/** Control characters, and halves of a character, which no font has and JSON cannot always carry. */
const UNPRINTED = /[^\P{Cc}\n]|\p{Cs}/gu;
const UNUSUAL = /[^ -~]|\S{19}/;
/** Scripts with no spaces are broken by their own rules. */
const LONG_WORD = /[^\s\p{sc=Thai}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{19,}/gu;
/** In ems: a word that is wider may not fit a column. */
const WIDEST_WORD = 15;
/** These name a file or an anchor, and are never printed. */
const NAMES = new Set(['anchor', 'to', 'pageOf', 'file']);

/** Typst lets a word that is longer than its line run over the edge, so such a word may break anywhere. */
function breakable(word: string): string {
  return measureByTable(word, 1, 'regular') > WIDEST_WORD
    ? word.replace(/(?:\P{M}\p{M}*){4}(?=.)/gu, '$&\u200b')
    : word;
}

/** Part of a manuscript as the template reads it. */
export function asJson(data: unknown): string {
  return JSON.stringify(data, (key, value: unknown) =>
    typeof value === 'string' && UNUSUAL.test(value) && !NAMES.has(key)
      ? value.replace(UNPRINTED, ' ').normalize().replace(LONG_WORD, breakable)
      : value,
  );
}

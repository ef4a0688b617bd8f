import { wordKey } from '../../text/escapes';
import { tidy } from '../../text/spacing';
import type { Line } from './lines';

/** The texts of one section that a quotation can go to. */
export interface Texts {
  readAloud: Line[];
  passages: { cue: string; lines: Line[] }[];
  notes: Line[];
}

/** `> [!type] Title`, as Obsidian has it. */
const CALLOUT = /^>[> ]*\[!([^\]]{1,40})\][+-]? ?(.*)$/;
const ALOUD = /^(?:quote|cite|read ?aloud|boxed text)\b[:.]? ?/;

function addAloud({ readAloud, passages }: Texts, line: number, text: string): void {
  if (text) (passages.at(-1)?.lines ?? readAloud).push({ line, text });
}

/** A list or table keeps its spacing. */
function wordsOfQuote(text: string): string {
  const inner = text.trim().replace(/^> ?/, '');
  return /^\s*(\||[-*+] |\d+[.)] )/.test(inner)
    ? inner
    : tidy(inner).replace(/^([> ]*)\\\[!/, '$1[!');
}

/**
 * Files a line of a quotation, and says whether the rest of that quotation is the GM's. A cue counts
 * only where there can be passages.
 */
export function addQuoted(texts: Texts, { line, text }: Line, takesCues: boolean): boolean {
  const [, type, title = ''] = CALLOUT.exec(tidy(text)) ?? [];
  if (type === undefined) {
    addAloud(texts, line, wordsOfQuote(text));
    return false;
  }
  const kind = wordKey(type);
  if (kind === 'cue' && takesCues) {
    texts.passages.push({ cue: title, lines: [] });
    return false;
  }
  if (ALOUD.test(kind) || (ALOUD.test(wordKey(title)) && !/^(secret|gm|cue)/.test(kind))) {
    addAloud(texts, line, wordKey(title).replace(ALOUD, '') && title);
    return false;
  }
  const label = title || (kind !== 'note' && type);
  texts.notes.push(label ? { line, text: `> **${label}**` } : { line, text: '', isSilent: true });
  return true;
}

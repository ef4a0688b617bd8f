import { tidy } from '../../text/spacing';
import { ESCAPED_LABEL, exitsIn, isIntrusion, isNotation, readBullet } from '../read/bullets';
import { isFence } from '../read/lines';
import { inert, linesOf } from './escape';

// The GM's Markdown, written so that it is read back as text and still looks as it did.

const MOST_HASHES = 6;

/** A backslash before the colon does not show, and leaves a list a list. */
function withLabelEscaped(line: string): string {
  const escaped = line.replace(/[:：]/, '\\$&');
  return ESCAPED_LABEL.test(escaped) ? escaped : `\\${line}`;
}

function escaped(line: string, inChapter: boolean): string {
  const body = tidy(line);
  if (/^(##|# |\\[^<%]|\\$|\^\S+$)/.test(body) || isFence(line) || ESCAPED_LABEL.test(line))
    return `\\${line}`;
  const word = readBullet({ line: 0, text: line }, body)?.word ?? '';
  const isRead = inChapter ? isIntrusion(word) : isNotation(word) || exitsIn(body);
  return isRead ? withLabelEscaped(line) : line;
}

function textLine(line: string, depth: number, inChapter: boolean): string {
  if (inChapter && /^\s*###/.test(line)) return inert(line);
  const [, hashes = '', words] = /^(#{1,6}) (.*\S)$/.exec(line) ?? [];
  if (!words) return inert(escaped(line, inChapter));
  // Moved below the heading that it stands under, so that a viewer's outline stays right.
  const deeper = Math.min(MOST_HASHES, depth + Math.max(1, hashes.length - 1));
  return `${'#'.repeat(deeper)} ${inert(words)} <!-- ${hashes} -->`;
}

/** Notes, or a chapter's text, under a heading of this depth. */
export function textLines(text: string, depth: number, inChapter = false): string[] {
  if (text.trim() === '') return [];
  const lines = linesOf(text.trim()).map((line) => (inChapter ? line : line.trimEnd()));
  const lastFence = lines.findLastIndex(isFence);
  let isFenced = false;
  return lines.flatMap((line, index) => {
    const togglesFence = isFence(line) && (isFenced || index < lastFence);
    if (togglesFence) isFenced = !isFenced;
    if (isFenced || togglesFence) return inert(line);
    const quote = !inChapter && /^\s*>/.exec(line)?.[0];
    if (!quote) return textLine(line, Math.max(2, depth), inChapter);
    // A plain quotation would be read aloud.
    return /^\s*>/.test(lines[index - 1] ?? '') ? inert(line) : [`${quote} [!note]`, inert(line)];
  });
}

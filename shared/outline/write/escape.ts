import { tidy } from '../../text/spacing';
import { looksLikeNotation } from '../read/sections';

// Each of these is read back as it was by the outline, and shown as it was by a Markdown viewer.

export function linesOf(text: string): string[] {
  return text.replace(/[^\P{Cc}\s]|[\u200b\ufeff]/gu, '').split(/\r\n|[\n\r\u2028\u2029]/);
}

export function oneLine(text: string): string {
  return tidy(linesOf(text).join(' '));
}

/** The value of a bullet that takes no attributes. */
export function escapeLine(text: string): string {
  return oneLine(text).replace(/[\\<[]/g, '\\$&');
}

export function escapeText(text: string): string {
  return oneLine(text).replace(/[\\<>[\]()*_`~|]|&(?=#?\w{1,32};)/g, '\\$&');
}

export function escapeName(name: string): string {
  return escapeText(name).replace(/[#+/‘’“”]|^\?|(?:(?<= )x|×)(?= ?\d{1,9}$)/gi, '\\$&');
}

/** For what stands inside a closing parenthesis. */
export function escapeCommas(escaped: string): string {
  return escaped.replace(/[,;]/g, '\\$&');
}

function withoutHtml(line: string): string {
  return line.replace(/\\.|</g, (found) => (found === '<' ? '\\<' : found));
}

export function noteLines(notes: string): string[] {
  return linesOf(notes.trim()).map(
    (line) => (looksLikeNotation(line) ? '\\' : '') + withoutHtml(line.trimEnd()),
  );
}

export function quoteLines(readAloud: string): string[] {
  return linesOf(readAloud.trim()).map((line) => `> ${withoutHtml(line)}`.trimEnd());
}

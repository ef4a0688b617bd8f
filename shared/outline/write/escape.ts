import { splitNumber } from '../../text/escapes';
import { linksIn } from '../../text/link-marks';
import { tidy } from '../../text/spacing';

// Each of these is read back as it was by the outline, and shown as it was by a Markdown viewer.

export function linesOf(text: string): string[] {
  return text.replace(/[^\P{Cc}\s]|[\u200b\ufeff]/gu, '').split(/\r\n|[\n\r\u2028\u2029]/);
}

export function oneLine(text: string): string {
  return tidy(linesOf(text).join(' '));
}

/** With nothing in it that a viewer would take for HTML or a comment. */
export function inert(markdown: string): string {
  return markdown.replace(/\\.|<(?=[a-z/!?])|%(?=%)|(?<=%)%/gi, (found) =>
    found.length === 1 ? `\\${found}` : found,
  );
}

/** Escapes the links of a text in one way, and the rest in another. */
function aroundLinks(
  text: string,
  escape: (words: string) => string,
  escapeLink: (inner: string) => string,
): string {
  let at = 0;
  const parts = linksIn(text).map(({ inner, from, to }) => {
    const before = text.slice(at, from);
    at = to;
    return `${escape(before)}[[${escapeLink(inner)}]]`;
  });
  return parts.join('') + escape(text.slice(at));
}

/** The value of a bullet that takes no attributes. Its links and pictures stay so. */
export function escapeLine(text: string): string {
  const escape = (words: string): string =>
    words.replace(/\\|(?<!!)\[|\[(?![^[\]\\]*\]\()/g, '\\$&');
  return inert(aroundLinks(oneLine(text), escape, (inner) => inner.replaceAll('\\', '\\\\')));
}

function escapeMarks(words: string): string {
  return words.replace(/[\\<>[\]()*_`~|^]|&(?=#?\w{1,32};)|=(?==)|%(?=%)|(?<=%)%/g, '\\$&');
}

export function escapeText(text: string): string {
  return escapeMarks(oneLine(text));
}

/** A text beside or within a closing parenthesis. Its links stay so. */
export function escapeValue(text: string): string {
  // Obsidian finds a heading as well without its punctuation.
  const escapeLink = (inner: string): string =>
    inner
      .replace(/^#[^|]*/, (path) => tidy(path.replace(/[(),;]/g, ' ')))
      .replace(/[\\()]/g, '\\$&');
  return inert(aroundLinks(oneLine(text), escapeMarks, escapeLink));
}

export function escapeName(name: string): string {
  return escapeText(name).replace(/[#+/‘’“”]|^\?|(?:(?<= )x|×)(?= ?\d{1,9}$)/gi, '\\$&');
}

/** A frame that is called “12. Study” is not the Study with number 12. */
export function escapeFrameName(name: string): string {
  const escaped = escapeName(name);
  return splitNumber(escaped) ? escaped.replace(/[.:–—-]/, '\\$&') : escaped;
}

/** For what stands inside a closing parenthesis. */
export function escapeCommas(escaped: string): string {
  return escaped.replace(/[,;]/g, '\\$&');
}

export function quoteLines(readAloud: string): string[] {
  return linesOf(readAloud.trim()).map((line) =>
    `> ${inert(line).replace(/^([>\s]*)\[!/, '$1\\[!')}`.trimEnd(),
  );
}

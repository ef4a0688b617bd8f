import { mask, plainText } from './escapes';

// The spelling of `[[links]]`. What they lead to is for model/link-targets to say.

/** Its one group is what stands between the brackets. */
export const LINK_PATTERN = String.raw`\[\[((?:\\.|[^[\]\\\n]){1,2000})\]\]`;

/** Code, an escaped bracket and a note embedded as in Obsidian hold no link. */
const LINK_OR_NOT = new RegExp(
  String.raw`^\x60{3}[^]*?^\x60{3}|\x60[^\x60\n]*\x60|\\.|!\[\[[^[\]\n]*\.\w{3,4}(?:\|[^[\]\n]*)?\]\]|${LINK_PATTERN}`,
  'gm',
);

/** Replaces each link, brackets and all. `inner` is what stands between them, and `at` where it starts. */
export function replaceLinks(text: string, replace: (inner: string, at: number) => string): string {
  if (!text.includes('[[')) return text;
  return text.replace(LINK_OR_NOT, (found, inner: string | undefined, at: number) =>
    inner?.trim() ? replace(inner, at) : found,
  );
}

export function linksIn(text: string): { inner: string; from: number; to: number }[] {
  const links: ReturnType<typeof linksIn> = [];
  replaceLinks(text, (inner, from) => {
    links.push({ inner, from, to: from + inner.length + 4 });
    return '';
  });
  return links;
}

/** One way to read a link: `target|words`. `rest` is the bar and the words, as they were typed. */
export interface LinkParts {
  target: string;
  rest: string;
}

/** The likeliest first. An escaped bar is part of a name or, in a table, the bar before the words. */
export function readingsOf(inner: string): [LinkParts, ...LinkParts[]] {
  const cutAt = (bar: number): LinkParts =>
    bar < 0
      ? { target: inner.trim(), rest: '' }
      : { target: inner.slice(0, bar).trim(), rest: inner.slice(bar) };
  const first = cutAt(mask(inner).indexOf('|'));
  return inner.includes('|') ? [first, cutAt(inner.search(/\\?\|/)), cutAt(-1)] : [first];
}

export function wordsAfterBar({ rest }: LinkParts): string {
  return plainText(rest.replace(/^\\?\|/, ''));
}

/** A name as a link must spell it, so that none of it is read as notation. */
export function escapeLinkName(name: string): string {
  return name
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\[\]|#^`]|(?<= )\//g, '\\$&');
}

/** What a reader sees: its own words, or else the name without what tells it from its namesakes. */
export function wordsOfLink(inner: string): string {
  const [parts] = readingsOf(inner);
  const masked = mask(parts.target).replace(/ \^[\w-]+$| ?# ?\d+$| \/$/, '');
  const start = /^(?:#|.* \/ )?/.exec(masked)?.[0].length ?? 0;
  return wordsAfterBar(parts) || plainText(parts.target.slice(start, masked.length)) || inner;
}

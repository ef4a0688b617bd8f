import { tidy } from './spacing';

// Typed notation keeps its backslashes until the last moment. Syntax is looked for in its mask.

/** The same length as the text, with every escaped character blotted out. */
export function mask(raw: string): string {
  return raw.replace(/\\[^]/g, '__');
}

export function plainText(raw: string): string {
  return raw.trim().replace(/\\([^])/g, '$1');
}

function straighten(quote: string): string {
  return '‘’'.includes(quote) ? "'" : '"';
}

export function plainName(raw: string): string {
  return raw
    .trim()
    .replace(/\\([^])|[‘’“”]/g, (found, escaped?: string) => escaped ?? straighten(found));
}

/** What two spellings of one name have in common. */
export function nameKey(name: string): string {
  return tidy(name.replace(/[‘’“”]/g, straighten))
    .normalize('NFC')
    .toLowerCase();
}

/** The same for a word of the notation. */
export function wordKey(word: string): string {
  return tidy(word.toLowerCase().replace(/[-‐‑–—_*]/g, ' '))
    .replace('armour', 'armor')
    .replace('rumor', 'rumour')
    .replace('color', 'colour')
    .replace('gray', 'grey')
    .replace('defence', 'defense')
    .replace('×', 'x');
}

/** Splits at unescaped separators outside parentheses. Each part but the first starts with its own. */
export function splitAt(raw: string, separators: string): string[] {
  const masked = mask(raw);
  const parts: string[] = [];
  let start = 0;
  let depth = 0;
  for (let at = 0; at < masked.length; at++) {
    const character = masked.charAt(at);
    if (character === '(') depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0 && separators.includes(character)) {
      parts.push(raw.slice(start, at));
      start = at;
    }
  }
  return [...parts, raw.slice(start)];
}

export function piecesOf(raw: string, separators: string): string[] {
  return splitAt(raw, separators).map((part, index) => part.slice(index ? 1 : 0).trim());
}

/** `Vault (level 4 (12))` is `Vault` and `level 4 (12)`. */
export function closingParenthesis(raw: string): { before: string; inside: string } | undefined {
  const masked = mask(raw).replace(/\) ?[.,;:]$/, ')');
  if (!masked.endsWith(')')) return undefined;
  let depth = 0;
  for (let at = masked.length - 1; at >= 0; at--) {
    if (masked[at] === ')') depth++;
    else if (masked[at] === '(' && --depth === 0) {
      return { before: raw.slice(0, at).trim(), inside: raw.slice(at + 1, masked.length - 1) };
    }
  }
  return undefined;
}

/** `Hall #2` is the second `Hall`. */
export function splitOrdinal(raw: string): { name: string; ordinal: number } | undefined {
  const found = /# ?(\d{1,6})$/.exec(mask(raw));
  return found ? { name: raw.slice(0, found.index).trim(), ordinal: Number(found[1]) } : undefined;
}

const KEY = String.raw`[A-Z]{0,2}\d{1,3}[a-z]?`;
const NUMBERED = new RegExp(
  String.raw`^(?:\d{1,6} ?[.)]|(?:(?:[Aa]rea|AREA|[Rr]oom|ROOM|Location) )?#?${KEY}(?: ?[.):]| [-–—])|\(${KEY}\)(?:[.:]| [-–—])?) (?=\S)`,
);

/** `12. Study` is the `Study` with number 12. So are `12 - Study`, `Area 12: Study`, `B12) Study` and `(12) Study`. */
export function splitNumber(raw: string): { name: string; number: number } | undefined {
  const [start = ''] = NUMBERED.exec(raw) ?? [];
  const number = Number(/\d+/.exec(start)?.[0]);
  return number > 0 ? { name: raw.slice(start.length), number } : undefined;
}

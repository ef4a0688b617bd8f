import { MAX_ELEMENTS, MAX_FRAMES } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';
import { tidy } from '../../text/spacing';
import { mask, wordKey } from '../../text/escapes';

const MAX_LINES = 1_000_000;
const MAX_LINE_LENGTH = 1_000_000;

export interface Line {
  line: number;
  text: string;
}

/** `- label: value`, with the bullets indented under it. */
export interface Bullet extends Line {
  label: string;
  word: string;
  value: string;
  indent: number;
  isBold: boolean;
  /** A bold label under a creature or item is a part of its stat block, whatever it says. */
  isDetail?: boolean;
  children: Bullet[];
}

/** A heading and what follows it. The first section is the title's, with or without a heading. */
export interface Section {
  line: number;
  depth: number;
  heading: string;
  bullets: Bullet[];
  readAloud: Line[];
  notes: Line[];
}

export interface Document {
  top: Section;
  sections: Section[];
  frontMatter: Line[];
  /** Lines of the notes that look like an attempt at notation. */
  doubtful: Line[];
}

/** The bullets that each make a thing of their own. */
export const ENTRY_WORDS = [
  'barrier',
  'wall',
  'conduit',
  'vertice',
  'key',
  'creature',
  'item',
  'quality',
  'caption',
  'plane',
  'look',
];
const NEVER_CHILDREN = new Set([...ENTRY_WORDS, 'environment', 'feature']);

const BULLET = /^(?:[-*+–—] |[•◦▪·] ?|\d{1,3}[.)] |[-+](?=\p{L})|\*(?=\p{L}[^*]*$))/u;
const FENCE = /^(```|~~~)/;

/** Whether a line of notes would be read as something else. */
export function looksLikeNotation(text: string): boolean {
  const line = tidy(text);
  return /^([#>\\]|===|```|~~~)/.test(line) || (BULLET.test(line) && /[:：]/.test(line));
}

function newSection(line: number, depth: number, heading: string): Section {
  return { line, depth, heading, bullets: [], readAloud: [], notes: [] };
}

function readBullet(line: number, text: string, body: string): Bullet {
  const colon = mask(body).search(/[:：]/);
  const label = body.slice(0, Math.max(0, colon)).trim();
  const rest = body.slice(colon + 1);
  const isBold = /^(\*\*|__)/.test(label);
  return {
    line,
    text,
    label: isBold ? label.replace(/^(\*\*|__)|(\*\*|__)$/g, '') : label,
    word: wordKey(label),
    value: (isBold ? rest.replace(/^(\*\*|__)/, '') : rest).trim(),
    indent: text.length - text.trimStart().length,
    isBold,
    children: [],
  };
}

function addBullet(section: Section, bullet: Bullet): void {
  const last = section.bullets.at(-1);
  if (last && bullet.indent > last.indent && ENTRY_WORDS.includes(last.word)) {
    const hasDetails = last.word === 'creature' || last.word === 'item';
    bullet.isDetail = hasDetails && bullet.isBold && !ENTRY_WORDS.includes(bullet.word);
    // A look that names no Plane is the creature's own.
    const isOwnLook =
      last.word === 'creature' && bullet.word === 'look' && !/plane/i.test(bullet.value);
    if (bullet.isDetail || isOwnLook || !NEVER_CHILDREN.has(bullet.word)) {
      last.children.push(bullet);
      return;
    }
  }
  section.bullets.push(bullet);
}

/** The index of the line that closes front matter opened at `first`. */
function frontMatterEnd(lines: string[], first: number): number {
  if (lines[first]?.trim() !== '---') return -1;
  const end = lines.findIndex((text, at) => at > first && /^(---|\.\.\.|##.*)$/.test(text.trim()));
  return lines[end]?.includes('#') ? -1 : end;
}

/** Looks only at the start of each line, so that too much text is refused before any is read. */
function splitLines(source: string): Result<string[]> {
  const lines = source.split(/\r\n|[\n\r\u2028\u2029]/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return fail(`It has more than ${MAX_LINES} lines.`);
  let [frames, entries] = [0, 0];
  for (const [index, text] of lines.entries()) {
    const start = text.trimStart();
    if (start.startsWith('###') && ++frames > MAX_FRAMES) {
      return fail(`Line ${index + 1}: a map can hold ${MAX_FRAMES} frames, and this is one more.`);
    }
    if (/^[-#*+•\d]/.test(start) && ++entries > MAX_ELEMENTS) {
      return fail(`It has more than ${MAX_ELEMENTS} headings and bullets, which no map can hold.`);
    }
    if (text.length > MAX_LINE_LENGTH) {
      return fail(`Line ${index + 1} has more than ${MAX_LINE_LENGTH} characters.`);
    }
  }
  return ok(lines);
}

export function splitSections(source: string): Result<Document> {
  const split = splitLines(source);
  if (!split.ok) return split;
  const lines = split.value;
  const first = lines.findIndex((text) => text.trim() !== '');
  const lastFence = lines.findLastIndex((text) => FENCE.test(text.trim()));
  const bodyStart = frontMatterEnd(lines, first) + 1;

  const top = newSection(1, 1, '');
  const document: Document = { top, sections: [], frontMatter: [], doubtful: [] };
  let section = top;
  let hasTitle = false;
  let isFenced = false;

  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const body = tidy(text.replace(/[\u200b\ufeff]/g, ''));
    if (index < bodyStart) {
      if (body.includes(':')) document.frontMatter.push({ line, text: body });
      continue;
    }
    const isFence: boolean = FENCE.test(body) && (isFenced || index < lastFence);
    if (isFenced || isFence) {
      section.notes.push({ line, text });
      if (isFence) isFenced = !isFenced;
      continue;
    }
    if (body === '') continue;

    const depth = /^#*/.exec(body)?.[0].length ?? 0;
    const heading = body
      .slice(depth)
      .replace(/ #{1,40}$/, '')
      .trim();
    const marker = BULLET.exec(body)?.[0];
    const wantsTitle = !hasTitle && section === top;
    if (depth > 1) {
      section = newSection(line, depth, heading);
      document.sections.push(section);
    } else if (depth === 1 && wantsTitle && (!/^#[^ ]/.test(body) || index === first)) {
      top.heading = heading;
      hasTitle = true;
    } else if (wantsTitle && /^={3,}$/.test(body) && top.notes.at(-1)?.line === index) {
      top.heading = tidy(top.notes.pop()?.text ?? '');
      hasTitle = true;
    } else if (body.startsWith('>')) {
      if (body !== '>') section.readAloud.push({ line, text: body.slice(1).trim() });
    } else if (marker && !/^[-* ]+$/.test(body)) {
      addBullet(section, readBullet(line, text.trimEnd(), body.slice(marker.length)));
    } else {
      section.notes.push({ line, text: body.startsWith('\\') ? text.trim().slice(1) : body });
      const label = wordKey(/^[^:]{1,20}(?=:)/.exec(body)?.[0] ?? '');
      if (body.startsWith('# ') || NEVER_CHILDREN.has(label)) {
        document.doubtful.push({ line, text: body });
      }
    }
  }
  return ok(document);
}

/** Lines that were apart become paragraphs. */
export function joinLines(lines: Line[]): string {
  const sorted = lines.toSorted((a, b) => a.line - b.line);
  return sorted
    .map(({ line, text }, index) => {
      const before = sorted[index - 1];
      return (before ? (line - before.line > 1 ? '\n\n' : '\n') : '') + text;
    })
    .join('')
    .replace(/\\[^]/g, (escape) => (escape === '\\<' ? '<' : escape));
}

import { ok, type Result } from '../../base/result';
import { wordKey } from '../../text/escapes';
import { tidy } from '../../text/spacing';
import { CHAPTER } from '../vocabulary';
import {
  addBullet,
  ESCAPED_LABEL,
  exitsIn,
  indentOf,
  isIntrusion,
  isNotation,
  NEVER_CHILDREN,
  readBullet,
  withoutBlockId,
  type Bullet,
} from './bullets';
import { readLines, type Line, type SourceLine } from './lines';
import { readHeading } from './phrase';
import { addQuoted, type Texts } from './quotes';

/** A heading and what follows it. The first section is the title's, with or without a heading. */
export interface Section extends Texts {
  line: number;
  depth: number;
  heading: string;
  blockId?: string | undefined;
  /** All that follows it is its text, but for its intrusions. */
  isChapter: boolean;
  bullets: Bullet[];
  /** What each “Exits:” line lists. */
  exits: Line[];
}

export interface Document {
  top: Section;
  sections: Section[];
  frontMatter: Line[];
  /** Lines of the notes that look like an attempt at notation. */
  doubtful: Line[];
}

function newSection(line: number, depth: number, written: string): Section {
  const { text: heading, blockId } = withoutBlockId(written);
  const isChapter =
    depth === 2 &&
    readHeading(CHAPTER, heading).said.some(({ attribute }) => attribute.path === 'chapter');
  const texts = { readAloud: [], passages: [], notes: [] };
  return { line, depth, heading, blockId, isChapter, bullets: [], exits: [], ...texts };
}

function withoutEscapes(text: string): string {
  const trimmed = text.trim();
  return trimmed.startsWith('\\') ? trimmed.slice(1) : text.replace(ESCAPED_LABEL, '$1$2');
}

const THING_WORDS = ['creature', 'item', 'key', 'vertice'];

/** Sorts the lines of an outline under their headings. */
class Splitter {
  readonly document: Document;
  #section: Section;
  #headingIndent = 0;
  #isJustHeaded = false;
  #isFirst = true;
  /** `#Title`, with no space, may yet turn out to be a tag. */
  #title: 'none' | 'sure' | Line = 'none';
  #isInCallout = false;
  /** Of the latest item of an ordinary list, while what is indented under it goes on. */
  #listIndent = Infinity;

  constructor(frontMatter: Line[]) {
    this.#section = newSection(1, 1, '');
    this.document = { top: this.#section, sections: [], frontMatter, doubtful: [] };
  }

  add(source: SourceLine): void {
    const { line, text, comment, isLiteral } = source;
    const body = tidy(text);
    const isQuote = body.startsWith('>');
    if (!isQuote && (body || !comment)) this.#isInCallout = false;

    const isNotation = !isLiteral && body !== '' && this.#addNotation(source, body);
    if (isLiteral) this.#section.notes.push({ line, text });
    else if (body && !isNotation) this.#addText(line, comment?.inPlace ?? text);
    else if (comment?.words) this.#section.notes.push({ line, text: comment.words });
    if (!body) return;
    this.#isFirst = false;
    this.#isJustHeaded = this.#section.line === line && this.#section.depth > 1;
  }

  /** False for a line that is only text. */
  #addNotation(source: Line, body: string): boolean {
    const section = this.#section;
    if (this.#addHeading(source, body)) return true;
    const { text: rest, blockId } = withoutBlockId(body);
    if (this.#isJustHeaded && rest === '') {
      section.blockId = blockId;
      return true;
    }
    const bullet = readBullet(source, body);
    if (section.isChapter) {
      const isOwn = bullet && isIntrusion(bullet.word) && bullet.indent < this.#headingIndent + 2;
      if (isOwn) section.bullets.push(bullet);
      return Boolean(isOwn);
    }
    if (body.startsWith('>')) {
      if (this.#isInCallout) section.notes.push({ ...source, text: source.text.trimEnd() });
      else this.#isInCallout = addQuoted(section, source, section.depth > 2);
      return true;
    }
    const exits = section.depth > 2 && exitsIn(body);
    if (exits) section.exits.push({ line: source.line, text: exits });
    const thing = section.bullets.at(-1);
    if (!bullet && thing && this.#isPictureOf(thing, source)) {
      const notes = readBullet(source, `- notes: ${body}`);
      if (notes) thing.children.push(notes);
      return true;
    }
    if (exits || !bullet) return false;
    addBullet(section.bullets, bullet);
    this.#listIndent = isNotation(bullet.word)
      ? Infinity
      : Math.min(this.#listIndent, bullet.indent);
    return true;
  }

  /** Indented under a creature or item, a picture is that thing's, and as secret as it is. */
  #isPictureOf(thing: Bullet, { text }: Line): boolean {
    const latestNote = this.#section.notes.at(-1)?.line ?? 0;
    const isUnder = indentOf(text) > thing.indent && latestNote < thing.line;
    return isUnder && THING_WORDS.includes(thing.word) && /^\s*!\[.*[)\]]\s*$/.test(text);
  }

  #addHeading({ line, text }: Line, body: string): boolean {
    const { top, sections } = this.document;
    const depth = /^#*/.exec(body)?.[0].length ?? 0;
    const heading = body
      .slice(depth)
      .replace(/ #{1,40}$/, '')
      .trim();
    if (depth === 2 || (depth > 2 && !this.#section.isChapter)) {
      sections.push((this.#section = newSection(line, depth, heading)));
      [this.#headingIndent, this.#listIndent] = [indentOf(text), Infinity];
      return true;
    }
    if (this.#title === 'sure' || this.#section !== top) return false;
    const isUnderlined = /^={3,}$/.test(body) && top.notes.at(-1)?.line === line - 1;
    const mayBeTag = /^#[^ ]/.test(body);
    if (!isUnderlined && (depth !== 1 || (mayBeTag && (!this.#isFirst || / #\S/.test(body)))))
      return false;
    top.heading = isUnderlined ? tidy(top.notes.pop()?.text ?? '') : heading;
    if (this.#title !== 'none') top.notes.push(this.#title);
    this.#title = mayBeTag ? { line, text: body } : 'sure';
    return true;
  }

  /** Spaces are tidied, but for those that shape a list or a table, and those of a chapter. */
  #addText(line: number, text: string): void {
    const { notes, isChapter } = this.#section;
    const body = tidy(text);
    if (indentOf(text) <= this.#listIndent) this.#listIndent = Infinity;
    const isShaped = this.#listIndent < Infinity || /^[|\\]/.test(body);
    notes.push({ line, text: withoutEscapes(isChapter ? text : isShaped ? text.trimEnd() : body) });
    const label = wordKey(/^[^:]{1,20}(?=:)/.exec(body)?.[0] ?? '');
    if (body.startsWith('# ') || (!isChapter && !/^[-*+] /.test(body) && NEVER_CHILDREN.has(label)))
      this.document.doubtful.push({ line, text: body });
  }
}

export function splitSections(source: string): Result<Document> {
  const lines = readLines(source);
  if (!lines.ok) return lines;
  const splitter = new Splitter(lines.value.frontMatter);
  for (const line of lines.value.body) splitter.add(line);
  return ok(splitter.document);
}

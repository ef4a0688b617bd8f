import { wordKey } from '../../text/escapes';
import { tidy } from '../../text/spacing';
import {
  addBullet,
  ENTRY_WORDS,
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
import { ExitList, looseExitsIn, namesExits, type ExitLine } from './exit-lines';
import { bareHeading, isItem, withoutAsides, type Heading } from './headings';
import type { Label } from './labels';
import type { Line, SourceLine } from './lines';
import { Quotes, type Texts } from './quotes';

/** A heading and what follows it. The first section is the title's, with or without a heading. */
export interface Section extends Texts {
  line: number;
  written: string;
  /** Without its tags. */
  heading: string;
  label?: Label | undefined;
  blockId?: string | undefined;
  /** All that follows it is its text, but for its intrusions. */
  isChapter: boolean;
  bullets: Bullet[];
  exits: ExitLine[];
  /** The lines that may mention another room: no code, comments or exits. */
  prose: Line[];
}

export interface Document {
  top: Section;
  sections: Section[];
  /** Lines of the notes that look like an attempt at notation. */
  doubtful: Line[];
  /** Plain quotations that were kept from the players. */
  withheld: Line[];
}

function newSection(line: number, depth: number, isFreeform: boolean): Section {
  const texts = { readAloud: [], passages: [], notes: [], prose: [] };
  const names = { written: '', heading: '' };
  return { line, depth, isFreeform, isChapter: false, bullets: [], exits: [], ...names, ...texts };
}

function withoutEscapes(text: string): string {
  const trimmed = text.trim();
  return trimmed.startsWith('\\') ? trimmed.slice(1) : text.replace(ESCAPED_LABEL, '$1$2');
}

const THING_WORDS = ['creature', 'item', 'key', 'vertice'];

/** Sorts the lines of an outline under their headings. */
class Splitter {
  readonly document: Document;
  readonly #quotes = new Quotes();
  readonly #exitList = new ExitList();
  /** The section that each heading began, or that its text went to. */
  readonly #sectionOf = new Map<Heading | undefined, Section>();
  #section: Section;
  #headingIndent = 0;
  #isJustHeaded = false;
  #underline = 0;
  /** Of the latest item of an ordinary list, while what is indented under it goes on. */
  #listIndent = Infinity;

  constructor(isFreeform: boolean) {
    this.#section = newSection(1, 1, isFreeform);
    const { withheld } = this.#quotes;
    this.document = { top: this.#section, sections: [], doubtful: [], withheld };
  }

  add(source: SourceLine, heading: Heading | undefined): void {
    if (source.line === this.#underline) return;
    const isHeaded = heading !== undefined && this.#addHeading(source, heading);
    if (isHeaded && source.comment?.words)
      this.#section.notes.push({ line: source.line, text: source.comment.words });
    this.#addLine(isHeaded ? { line: source.line, text: heading.rest } : source);
    for (const text of (isHeaded && heading.row?.cells) || []) this.#addCell(source.line, text);
    if (isHeaded) this.#isJustHeaded = this.#section.depth > 1;
  }

  #addCell(line: number, text: string): void {
    this.#exitList.close();
    this.#addLine({ line, text });
  }

  #addLine(source: SourceLine): void {
    const { line, text, comment, isLiteral } = source;
    const body = tidy(text);
    if (!body.startsWith('>') && (body || !comment)) this.#quotes.pass(body, this.#section);

    const isNotation = !isLiteral && body !== '' && this.#addNotation(source, body);
    if (isLiteral) this.#section.notes.push({ line, text });
    else if (body && !isNotation) this.#addText(line, comment?.inPlace ?? text);
    else if (comment?.words) this.#section.notes.push({ line, text: comment.words });
    if (body) this.#isJustHeaded = false;
  }

  /** False for a line that is only text. */
  #addNotation(source: SourceLine, body: string): boolean {
    const section = this.#section;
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
    const isEntry = bullet !== undefined && ENTRY_WORDS.includes(bullet.word);
    if (isEntry) this.#exitList.close();
    const isExit = section.depth > 2 && !isEntry && this.#addExits(source, body);
    if (!isExit && !isEntry) section.prose.push({ line: source.line, text: body });
    if (body.startsWith('>')) {
      this.#quotes.add(section, source);
      return true;
    }
    const thing = section.bullets.at(-1);
    if (!bullet && thing && this.#isPictureOf(thing, source)) {
      const notes = readBullet(source, `- notes: ${body}`);
      if (notes) thing.children.push(notes);
      return true;
    }
    if (!bullet) return false;
    // A GM's own “**Features:**” may be secret, while a frame's features are not.
    const isText = isExit || (section.isFreeform && bullet.isBold && !isEntry);
    if (!isText) addBullet(section.bullets, bullet);
    this.#listIndent =
      !isText && isNotation(bullet.word) ? Infinity : Math.min(this.#listIndent, bullet.indent);
    if (isText) section.notes.push(bullet);
    return true;
  }

  #addExits(source: Line, body: string): boolean {
    const { exits, prose, isFreeform } = this.#section;
    const { line } = source;
    const labelled = isFreeform ? looseExitsIn(body) : exitsIn(body);
    const item = labelled ? undefined : this.#exitList.take(source, body);
    if (item) exits.push(item);
    else if (labelled?.listed) {
      exits.push({ line, text: labelled.listed, isItem: false, isSure: labelled.isSure });
      prose.push({ line, text: body.slice(0, -labelled.listed.length) });
    } else if (labelled) this.#exitList.openUnder(source);
    return Boolean(item ?? labelled);
  }

  /** Indented under a creature or item, a picture is that thing's, and as secret as it is. */
  #isPictureOf(thing: Bullet, { text }: Line): boolean {
    const latestNote = this.#section.notes.at(-1)?.line ?? 0;
    const isUnder = indentOf(text) > thing.indent && latestNote < thing.line;
    return isUnder && THING_WORDS.includes(thing.word) && /^\s*!\[.*[)\]]\s*$/.test(text);
  }

  /** False for one that is left to be read as any other line. */
  #addHeading({ text }: Line, heading: Heading): boolean {
    const { line, role, parent, isFreeform } = heading;
    if (role === 'text' && isItem(heading)) return false;
    const above = this.#sectionOf.get(parent) ?? this.document.top;
    this.#exitList.close();
    this.#quotes.startUnder(role === 'text' && heading.depth > 1 ? heading.name : undefined);
    this.#listIndent = Infinity;
    if (role === 'text') return this.#addSubheading(heading, above);

    if (heading.isUnderlined) this.#underline = line + 1;
    const depth = role === 'frame' ? Math.max(3, above.depth + 1) : 2;
    const section = role === 'title' ? this.document.top : newSection(line, depth, isFreeform);
    if (role !== 'title') this.document.sections.push(section);
    const { text: written, blockId } = withoutBlockId(heading.written);
    const { heading: words, aside } = withoutAsides(written);
    Object.assign(section, {
      written,
      blockId,
      label: heading.label,
      isChapter: role === 'chapter',
    });
    section.heading = isFreeform ? bareHeading(written) : words;
    if (aside) section.notes.push({ line, text: aside });
    this.#sectionOf.set(heading, (this.#section = section));
    this.#headingIndent = indentOf(text);
    return true;
  }

  #addSubheading(heading: Heading, above: Section): boolean {
    const { line, form, depth, written, isFreeform, isOfRoomBefore } = heading;
    if (isFreeform && !isOfRoomBefore) this.#section = above;
    this.#sectionOf.set(heading, this.#section);
    if (!isFreeform && form === 'heading' && this.#section.isChapter) return false;
    if (heading.isUnderlined) this.#underline = line + 1;
    this.#section.notes.push({ line, text: `${'#'.repeat(Math.min(6, depth))} ${written}` });
    if (namesExits(heading.name)) this.#exitList.openUnderHeading(heading.name);
    return true;
  }

  /** Spaces are tidied, but for those that shape a list or a table, and those of a chapter. */
  #addText(line: number, text: string): void {
    const { notes, isChapter, isFreeform } = this.#section;
    const body = tidy(text);
    if (indentOf(text) <= this.#listIndent) this.#listIndent = Infinity;
    const isShaped = this.#listIndent < Infinity || /^[|\\]/.test(body);
    notes.push({ line, text: withoutEscapes(isChapter || isShaped ? text.trimEnd() : body) });
    const label = /^[^:]{1,20}(?=:)/.exec(body)?.[0] ?? '';
    const isEntry =
      !/^[-*+] /.test(body) && NEVER_CHILDREN.has(isFreeform ? label : wordKey(label));
    if (body.startsWith('# ') || (!isChapter && isEntry))
      this.document.doubtful.push({ line, text: body });
  }
}

/** Each heading has its role by now. */
export function splitSections(
  lines: SourceLine[],
  headings: Heading[],
  isFreeform: boolean,
): Document {
  const headingAt = new Map(headings.map((heading) => [heading.line, heading]));
  const splitter = new Splitter(isFreeform);
  // A table that has no row left needs no head.
  const tables = new Set(headings.flatMap(({ row }) => row?.table ?? []));
  for (const { row, role } of headings) if (row && role === 'text') tables.delete(row.table);
  const heads = new Set([...tables].flatMap(({ line }) => [line, line + 1]));
  for (const source of lines)
    if (!heads.has(source.line)) splitter.add(source, headingAt.get(source.line));
  return splitter.document;
}

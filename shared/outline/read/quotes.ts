import { wordKey } from '../../text/escapes';
import { tidy } from '../../text/spacing';
import { withoutMarkup } from '../names';
import { looseExitsIn } from './exit-lines';
import type { Line, SourceLine } from './lines';
import { namesAloud, namesProse } from './words';

// Which quotations are read aloud. When in doubt, one is the GM's.

/** The texts of one section that a quotation can go to. */
export interface Texts {
  readAloud: Line[];
  passages: { cue: string; lines: Line[] }[];
  notes: Line[];
  isFreeform: boolean;
  /** 1 for the title, 2 for a node, and more for a frame. */
  depth: number;
}

/** `> [!type] Title`, as Obsidian has it. */
const CALLOUT = /^>[> ]*(?:[-*+] )?\[ ?!([^\]]{0,200})\][+-]? ?(.*)$/;
const ALOUD = /^(?:quote|cite|read ?aloud|boxed text)\b[:.]? ?/;

const GM = String.raw`(?:[gd]m|game ?master|dungeon master|referee)`;
const FOR_GM = new RegExp(
  String.raw`^[^\p{L}\p{N}\\]{0,8}(?:(?:(?:notes? )?(?:for|to) (?:the )?)?${GM}(?:['’]?s)?(?: (?:only|notes?|eyes|info|secrets?|tips?)\b| ?[:)\]]|[*_]|$)|(?:do not|don['’]t) read (?:this )?(?:aloud|out|to)|not for (?:the )?players)`,
  'iu',
);
/** In our notation this may be a sign that the players read. */
const SECRET = /^[^\p{L}\p{N}]{0,8}(?:secrets?|spoilers?|private|hidden)(?: ?[:)\]]|\.?[*_]|$)/iu;
/** A spoiler, a heading as over a stat block, or the rules of some game. */
const RULES =
  /^!(?!\[)|^#|^_{3}|\|\|.+\|\||\bDC ?\d|\b\d*d(?:4|6|8|10|12|20|100)\b|\b(?:AC|HP|HD) ?\d|\b(?:armou?r class|hit points|saving throw|difficulty \d|the (?:PCs|players|party|characters))\b/i;

const OPENS_BOX =
  /^(?:<details|<(?:div|section|aside)\b[^>]*(?:secret|gm|dm|hidden|spoiler)|:{3,} ?\w|\{\{\w[^}]*$)/i;
const CLOSES_BOX = /<\/(?:details|div|section|aside)>$|^(?::{3,}|\}\})$/i;

function saysPrivate(words: string, isFreeform: boolean): boolean {
  if (FOR_GM.test(words) || (isFreeform && SECRET.test(words))) return true;
  const [, bold, plain] = /^\W{0,4}(?:[*_]{1,3}([^*_]{1,40})[*_]|([^:]{1,40}):)/.exec(words) ?? [];
  const label = withoutMarkup(bold ?? plain ?? '');
  return isFreeform && namesProse(label) && !namesAloud(label);
}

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

/** Files the quotations of a text, line by line. */
export class Quotes {
  /** Where a plain quotation was kept from the players. */
  readonly withheld: Line[] = [];
  /** Whose the quotation in hand is. `awaited` is the GM's, and has not begun. */
  #state: 'none' | 'aloud' | 'gm' | 'awaited' = 'none';
  #lastLine = 0;
  #isUnderGmHeading = false;
  #isBoxed = false;

  /** `subheading` is that of a part of the text, such as “Treasure”. */
  startUnder(subheading?: string): void {
    this.#state = 'none';
    this.#isUnderGmHeading =
      subheading !== undefined && (!namesAloud(subheading) || FOR_GM.test(subheading));
  }

  /** Takes note of a line that is no quotation. One that is not blank may go on with a callout. */
  pass(body: string, { isFreeform }: Texts): void {
    if (OPENS_BOX.test(body)) this.#isBoxed = true;
    if (CLOSES_BOX.test(body)) this.#isBoxed = false;
    const isLabel = body.length < 60 && /[:*_]$/.test(body) && saysPrivate(body, isFreeform);
    if (isLabel || /^(?:[-*+]|\d+[.)]) >.*\[!|^(?:!!!|\?\?\?) /.test(body)) this.#state = 'awaited';
    else if (body === '' ? this.#state !== 'awaited' : this.#state !== 'gm') this.#state = 'none';
  }

  add(texts: Texts, source: SourceLine): void {
    const { line, text } = source;
    const isWithin = this.#state === 'gm' || this.#state === 'awaited';
    const [, type, title = ''] = CALLOUT.exec(tidy(text)) ?? [];
    const isNested = isWithin && line === this.#lastLine + 1;
    this.#lastLine = line;
    if (type !== undefined && !isNested) return this.#open(texts, source, type, title);
    if (!isWithin && !this.#isInDoubt(texts, source))
      return addAloud(texts, line, wordsOfQuote(text));
    if (!isWithin) this.withheld.push({ line, text: wordsOfQuote(text) });
    texts.notes.push({ line, text: text.trimEnd() });
    this.#state = 'gm';
  }

  #isInDoubt({ isFreeform, depth }: Texts, { text, mayBeComment }: SourceLine): boolean {
    const words = tidy(text).replace(/^[> ]+/, '');
    const isSaid = this.#state === 'aloud';
    if (mayBeComment || this.#isBoxed || saysPrivate(words, isFreeform)) return true;
    if (isSaid) return false;
    // Under the title of a GM's notes, a quotation is as likely to be the plot in brief.
    return (
      this.#isUnderGmHeading ||
      (isFreeform && (depth === 1 || RULES.test(words) || Boolean(looseExitsIn(words))))
    );
  }

  #open(texts: Texts, { line, mayBeComment }: SourceLine, type: string, title: string): void {
    const kind = wordKey(type);
    const isOpen = !mayBeComment && !this.#isBoxed;
    const isPrivate =
      FOR_GM.test(title) ||
      SECRET.test(title) ||
      /\b(?:secret|[gd]m|private|hidden|spoiler|cue)/.test(kind);
    this.#state = 'aloud';
    if (isOpen && kind === 'cue' && texts.depth > 2) texts.passages.push({ cue: title, lines: [] });
    else if (isOpen && !isPrivate && (ALOUD.test(kind) || ALOUD.test(wordKey(title))))
      addAloud(texts, line, wordKey(title).replace(ALOUD, '') && title);
    else {
      const label = [kind !== 'note' && type, title].filter(Boolean).join(': ');
      texts.notes.push(
        label ? { line, text: `> **${label}**` } : { line, text: '', isSilent: true },
      );
      this.#state = 'awaited';
    }
  }
}

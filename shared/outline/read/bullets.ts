import type { FrameId } from '../../model/ids';
import { mask, wordKey } from '../../text/escapes';
import { CREATURE, FRAME, NODE, TITLE } from '../vocabulary';
import type { Line } from './lines';

/** `- label: value`, with the bullets indented under it. */
export interface Bullet extends Line {
  label: string;
  word: string;
  value: string;
  indent: number;
  isBold: boolean;
  /** A bold label under a creature or item is a part of its stat block, whatever it says. */
  isDetail?: boolean;
  /** What follows its `^`, by which a link in Obsidian finds it. */
  blockId?: string | undefined;
  /** Where it leads, if it stands for an exit or a mention. */
  to?: FrameId;
  children: Bullet[];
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
export const NEVER_CHILDREN = new Set([...ENTRY_WORDS, 'environment', 'feature']);

/** Whether a bullet with this word means something under some heading. */
export function isNotation(word: string): boolean {
  return ENTRY_WORDS.includes(word) || [TITLE, NODE, FRAME].some(({ byWord }) => byWord.has(word));
}

export function isIntrusion(word: string): boolean {
  return CREATURE.byWord.get(word)?.[0]?.path === 'intrusions';
}

const BULLET = /^(?:[-*+–—] |[•◦▪·] ?|\d{1,3}[.)] |[-+](?=\p{L})|\*(?=\p{L}[^*]*$))/u;

/** `- key\: lost` is a line of a list, and no key. */
export const ESCAPED_LABEL = /^([^:：\\]{1,60})\\([:：])/;

export function withoutBlockId(raw: string): { text: string; blockId: string | undefined } {
  const found = /(?:^| )\^([a-z\d-]{1,100})$/i.exec(raw);
  return { text: raw.slice(0, found?.index), blockId: found?.[1]?.toLowerCase() };
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** Undefined for a line that is no bullet. `body` is the line, tidied. */
export function readBullet({ line, text }: Line, body: string): Bullet | undefined {
  const marker = BULLET.exec(body)?.[0];
  if (!marker || /^[-* ]+$/.test(body)) return undefined;
  const said = body.slice(marker.length);
  const colon = mask(said).search(/[:：]/);
  const label = said.slice(0, Math.max(0, colon)).trim();
  const rest = said.slice(colon + 1);
  const isBold = /^(\*\*|__)/.test(label);
  const word = wordKey(label);
  const value = (isBold ? rest.replace(/^(\*\*|__)/, '') : rest).trim();
  const entry = ENTRY_WORDS.includes(word) ? withoutBlockId(value) : undefined;
  return {
    line,
    text: text.trimEnd().replace(ESCAPED_LABEL, '$1$2'),
    label: isBold ? label.replace(/^(\*\*|__)|(\*\*|__)$/g, '') : label,
    word,
    value: entry?.text ?? value,
    blockId: entry?.blockId,
    indent: indentOf(text),
    isBold,
    children: [],
  };
}

export function addBullet(bullets: Bullet[], bullet: Bullet): void {
  const last = bullets.at(-1);
  if (last && bullet.indent > last.indent && ENTRY_WORDS.includes(last.word)) {
    const isCreature = last.word === 'creature';
    const hasDetails = isCreature ? !isIntrusion(bullet.word) : last.word === 'item';
    bullet.isDetail = hasDetails && bullet.isBold && !ENTRY_WORDS.includes(bullet.word);
    // A look that names no Plane is the creature's own.
    const isOwnLook = isCreature && bullet.word === 'look' && !/plane/i.test(bullet.value);
    if (bullet.isDetail || isOwnLook || !NEVER_CHILDREN.has(bullet.word)) {
      last.children.push(bullet);
      return;
    }
  }
  bullets.push(bullet);
}

/** What follows the label of a line such as `**Exits:** north to the Yard`. It is empty above a list. */
export function exitsIn(body: string): { listed: string; isSure: boolean } | undefined {
  const [, listed] =
    /^(?:[-*+•] [*_]{0,3}exits|[*_]{0,3}exits?)[*_]{0,3} ?[:：][*_]{0,3} ?(.*)/i.exec(body) ?? [];
  return listed === undefined ? undefined : { listed, isSure: true };
}

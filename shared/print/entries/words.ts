import { sumBy } from 'es-toolkit';
import type { Phrase } from '../../describe/fact';
import { isIdOf, type ElementId, type NodeId } from '../../model/ids';
import { nodesInOrder } from '../../model/lookup';
import { nameOf, type AtlasMap } from '../../model/map';
import type { Subject } from '../../views/subject';
import type { Language, PageReference, Paragraph, Run, Styled } from '../manuscript';
import type { Portfolio } from '../paper/drawing';

/** What a text is written from, and where it stands. */
export interface Desk extends Subject {
  portfolio: Portfolio;
  /** The places and chapters that have a heading in this publication. */
  printed: ReadonlySet<ElementId>;
  /** The node that is being told of, and its frames on the same map. Absent elsewhere. */
  here?: { node: NodeId | undefined; frames: ReadonlySet<ElementId> };
  /** The places that the head of this entry has already given in full. */
  named?: ReadonlySet<ElementId>;
}

const LONGEST_MENTION = 60;

export function bold(text: string): Styled {
  return { text, bold: true };
}

export function label(text: string): Styled {
  return { text, label: true };
}

/** With a full stop, unless it has an ending of its own. */
export function fullStop(words: string): string {
  return /[.!?…。！？؟][”’"')]?$/.test(words.trimEnd().slice(-2)) ? ' ' : '. ';
}

/** A name as other entries give it. Its own entry has it in full. */
export function shortName(map: AtlasMap, id: ElementId): string {
  const name = nameOf(map, id);
  if (name.length <= LONGEST_MENTION) return name;
  const letters = [...name.slice(0, 2 * LONGEST_MENTION)].slice(0, LONGEST_MENTION - 1);
  return `${letters.join('').trimEnd()}…`;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const SCRIPTS: [Language, RegExp][] = [
  ['ar', /\p{sc=Arabic}/u],
  ['he', /\p{sc=Hebrew}/u],
  ['th', /\p{sc=Thai}/u],
];

/** By its first letter, as Unicode finds the direction of a paragraph. */
export function languageOf(text: string): Language | undefined {
  const first = /\p{L}/u.exec(text)?.[0] ?? '';
  return SCRIPTS.find(([, script]) => script.test(first))?.[0];
}

/** Words that run from right to left must not draw the numbers beside them into their own order. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Keeps `6 (18)` and `2 hours` on one line. */
function unbroken(text: string): string {
  return text.replace(/(\d) (?=[(a-z])/g, '$1\u00a0');
}

export function pageReference({ printed }: Desk, id: ElementId): PageReference[] {
  return printed.has(id) ? [{ pageOf: id }] : [];
}

/** `3 Toll House`, with its page if it is on another map, and its node if that is another. Neither is repeated from the place that it comes `after`. */
export function placeRuns(desk: Desk, id: ElementId, after?: ElementId): Run[] {
  const { map, here, printed, named } = desk;
  const frame = isIdOf('frames', id) ? map.frames[id] : undefined;
  const number = frame ? `${frame.number}\u00a0` : '';
  const name = {
    ...bold(number + isolated(shortName(map, id))),
    to: printed.has(id) ? id : undefined,
  };
  if (here?.frames.has(id) || named?.has(id)) return [name];
  const isNear = after && isIdOf('frames', after) && map.frames[after]?.node === frame?.node;
  const node = !isNear && nodesInOrder(map).length > 1 && frame?.node !== here?.node && frame?.node;
  return [
    name,
    node ? ` in ${isolated(shortName(map, node))}` : '',
    ...pageReference(desk, id).map((run) => (isNear ? { ...run, after } : run)),
  ];
}

export function phraseRuns(desk: Desk, phrase: Phrase, after?: ElementId): Run[] {
  let last = after;
  return phrase.flatMap((part) => {
    if (typeof part === 'string') return isolated(unbroken(part));
    const runs = placeRuns(desk, part.place, last);
    last = part.place;
    return runs;
  });
}

/** Fewer runs are quicker to set. */
export function merged(runs: readonly Run[]): Run[] {
  const all: Run[] = [];
  for (const run of runs) {
    const last = all.at(-1);
    if (typeof run === 'string' && typeof last === 'string') all[all.length - 1] = last + run;
    else if (typeof run === 'string' ? run : !('text' in run) || run.text) all.push(run);
  }
  return all;
}

/** A paragraph in the face of the rules, or none where there is nothing to say. */
export function rules(runs: readonly Run[]): Paragraph[] {
  const all = merged(runs);
  return all.length > 0 ? [{ kind: 'rules', runs: all }] : [];
}

export function lettersOf(runs: readonly Run[]): number {
  return sumBy(
    runs,
    (run) => (typeof run === 'string' ? run : 'text' in run ? run.text : ', p. 00').length,
  );
}

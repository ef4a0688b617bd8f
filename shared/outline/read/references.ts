import { groupBy } from '../../base/group-by';
import type { FrameId } from '../../model/ids';
import type { MapNode } from '../../model/places';
import { LINK_PATTERN } from '../../text/link-marks';
import type { Draft, Place } from './draft';
import { foldKey, KEY, ROOM_WORD } from './labels';
import { findTarget } from './targets';

/** Words of a text that point to a room. */
export interface Reference {
  to: FrameId;
  by: 'link' | 'key' | 'name' | 'number';
  from: number;
  end: number;
}

const MOST_WORDS = 8;
const ONLY_KEYED = new RegExp(`^${ROOM_WORD} ${KEY}$`, 'i');
const WORD = /[\p{L}\p{N}]+/gu;
const LINK = new RegExp(LINK_PATTERN, 'g');
const KEYS = new RegExp(
  String.raw`(?<![\p{L}\p{N}+$.'-])(?<word>${ROOM_WORD}s?\.? ?[*_#]{0,2}|[#§])?(?<key>${KEY}|[a-z]|[ivx]{2,6})(?![\p{L}\p{N}]|[.,]\d)`,
  'giu',
);
/** What makes a number a measure and no room. */
const MEASURED = /\b(?:dc|level|lvl|floor|difficulty|tn|ac|hp|hd|roll|page|p\.|x) ?[*_]{0,2}$/i;
const UNIT =
  /^(?:['’"%+×/]|[- ]?(?:x|ft|feet|foot|m|met(?:er|re)s?|yards?|steps|[cgs]p|xp|hp|damage|points?|rounds?|turns?|minutes?|hours?|days?|in|doors?|times)\b)/i;

const STOREY = String.raw`\b((?:level|floor|deck) (?:\d{1,3}|[ivx]{1,4}|[a-z]))\b`;
const [STOREY_NAME, STOREY_BEFORE, STOREY_AFTER] = [
  new RegExp(STOREY, 'i'),
  new RegExp(`${STOREY}[,:]? $`, 'i'),
  new RegExp(`^ (?:on|of|in) ${STOREY}`, 'i'),
];

function keyOfWords(words: string[]): string {
  return words
    .join(' ')
    .toLowerCase()
    .replace(/^the (?=.)/, '');
}

/** Finds the rooms that a text points to. Of namesakes, that in the same node is meant. */
export class References {
  readonly #draft: Draft;
  readonly #byName: Map<string, Place[]>;
  readonly #byKey: Map<string, Place[]>;
  readonly #firstWords = new Set<string>();
  /** The nodes with a name such as “Level 2: Cellars”, by those first words. */
  readonly #storeys: Map<string, MapNode[]>;

  constructor(draft: Draft, places: Place[]) {
    // Reading a bullet reports what is doubtful about its target. Looking round does not.
    this.#draft = { ...draft, report: [] };
    const rooms = places.filter(({ frame }) => frame);
    this.#storeys = groupBy(Object.values(draft.map.nodes), ({ name }) =>
      (STOREY_NAME.exec(name)?.slice(1) ?? []).map((words) => words.toLowerCase()),
    );
    const under = (key: string | undefined, { frame }: Place): string[] =>
      key ? [key, `${frame?.node}/${key}`] : [];
    this.#byKey = groupBy(rooms, (place) => under(place.key && foldKey(place.key), place));
    this.#byName = groupBy(rooms, (place) => {
      const name = place.frame?.name ?? '';
      // “Room 2” is found by its key, which heeds the level named beside it.
      if (place.key && ONLY_KEYED.test(name)) return [];
      return [...new Set([name, name.replace(/ \(.*/, '')])].flatMap((each) => {
        const key = keyOfWords(each.match(WORD) ?? []);
        this.#firstWords.add(key.split(' ', 1)[0] ?? '');
        return under(key, place);
      });
    });
  }

  #pick(index: Map<string, Place[]>, key: string, { frame }: Place): FrameId | undefined {
    const [first, second] = index.get(`${frame?.node}/${key}`) ?? index.get(key) ?? [];
    return (first?.frame === frame ? (second ?? first) : first)?.frame?.id;
  }

  /** “Level 2, room 4” is no room of this level, even where the text has no other. */
  #keyed(key: string, storey: string | undefined, place: Place): FrameId | undefined {
    if (!storey) return this.#pick(this.#byKey, key, place);
    const node = this.#storeys.get(storey.toLowerCase())?.[0];
    return node && this.#byKey.get(`${node.id}/${key}`)?.[0]?.frame?.id;
  }

  *#links(text: string, place: Place): Generator<Reference> {
    for (const { 0: link, index: from } of text.matchAll(LINK)) {
      const to = findTarget(this.#draft, place, link, 0)?.frame;
      if (to) yield { to, by: 'link', from, end: from + link.length };
    }
  }

  *#keys(text: string, place: Place): Generator<Reference> {
    if (this.#byKey.size === 0) return;
    let listed = -Infinity;
    for (const { 0: found, index: from, groups: { word, key = '' } = {} } of text.matchAll(KEYS)) {
      const end = from + found.length;
      const [before, after] = [text.slice(Math.max(0, from - 14), from), text.slice(end, end + 16)];
      // “Areas 3 and 4”.
      const isNamed =
        Boolean(word) ||
        (from - listed < 7 && /^(?:,? (?:and|or|&)|,) $/.test(text.slice(listed, from)));
      const isLetter = !/\d/.test(key);
      if (isLetter && (!isNamed || key !== key.toUpperCase() || !/\W$/.test(word ?? ' '))) continue;
      if (!word && (MEASURED.test(before) || UNIT.test(after) || /^d\d/.test(key))) continue;
      const storey = (word && STOREY_BEFORE.exec(before)?.[1]) || STOREY_AFTER.exec(after)?.[1];
      const to = this.#keyed(foldKey(key), storey, place);
      if (isNamed) listed = end;
      // “(5) jars” at the start of a line is a count.
      const isSetOff = /\p{L}.*[([]$/u.test(before) && /^[)\]]/.test(after);
      if (to)
        yield { to, by: isNamed || isSetOff || /[a-z]/i.test(key) ? 'key' : 'number', from, end };
    }
  }

  *#names(text: string, place: Place): Generator<Reference> {
    const words = [...text.matchAll(WORD)];
    for (let at = 0; at < words.length; at++) {
      if (!this.#firstWords.has(words[at]?.[0].toLowerCase() ?? '')) continue;
      for (let run = words.slice(at, at + MOST_WORDS); run.length > 0; run = run.slice(0, -1)) {
        const to = this.#pick(this.#byName, keyOfWords(run.map(([word]) => word)), place);
        const [first, last] = [run[0], run.at(-1)];
        if (!to || !first || !last) continue;
        yield { to, by: 'name', from: first.index, end: last.index + last[0].length };
        at += run.length - 1;
        break;
      }
    }
  }

  /** The surest first. Words inside a link count only as that link. */
  in(text: string, place: Place): Reference[] {
    const unlinked = text.replace(LINK, (link) => '·'.repeat(link.length));
    const keys = [...this.#keys(unlinked, place)];
    return [
      ...this.#links(text, place),
      ...keys.filter(({ by }) => by === 'key'),
      ...this.#names(unlinked, place),
      ...keys.filter(({ by }) => by === 'number'),
    ];
  }
}

/** Whether “to”, “into” or an arrow leads up to it. */
export function isLedTo(text: string, { from }: Reference): boolean {
  return /(?:\b(?:to|into|onto|towards?)|[→>]) (?:the )?[*_[]{0,3}$/i.test(
    text.slice(Math.max(0, from - 20), from),
  );
}

/** The text without the words that name the room, which may be “Secret Vault”. */
export function wordsAround(text: string, references: Reference[]): string {
  return references.reduce(
    (rest, { from, end }) => rest.slice(0, from) + ' '.repeat(end - from) + rest.slice(end),
    text,
  );
}

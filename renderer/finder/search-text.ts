import { deburr } from 'es-toolkit';
import { memoise } from '../../shared/base/memoise';
import { describeElement } from '../../shared/describe/describe';
import { factsAbout } from '../../shared/describe/fact';
import { isA, type ElementId } from '../../shared/model/ids';
import { allElements, nameOf, type AtlasMap, type MapElement } from '../../shared/model/map';
import { textsOf, type Owner } from '../../shared/model/texts';

export interface Match {
  /** Absent for the adventure's own text. */
  id: ElementId | undefined;
  /** The words round the first match. */
  before: string;
  matched: string;
  after: string;
}

/** Without case, accents, strokes or the curl of quotation marks. */
function fold(text: string): string {
  return deburr(text)
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();
}

/** Where in a text its folded form reaches this length. One letter may fold to two, as ß does. */
function unfoldedIndex(text: string, length: number): number {
  let [index, folded] = [0, 0];
  for (const character of text) {
    if (folded >= length) break;
    folded += fold(character).length;
    index += character.length;
  }
  return index;
}

interface Entry {
  id: ElementId | undefined;
  name: string;
  text: string;
  folded: string;
}

/** The marks of links and bold, which would break up a phrase. */
const MARKS = /\[\[|\]\]|\*\*/g;

function entryOf(id: ElementId | undefined, name: string, texts: string[]): Entry {
  const text = texts.join(' · ').replace(MARKS, '').replace(/\s+/g, ' ').normalize();
  return { id, name: fold(name), text, folded: fold(text) };
}

function writtenIn(owner: Owner): string[] {
  return textsOf(owner).map(({ text }) => text);
}

/** What the GM wrote, the name that the map shows, and states such as `locked`. */
function elementEntry(map: AtlasMap, element: MapElement): Entry {
  // A link that is named for its ends would answer every search for one of them.
  const name = isA(element, 'barriers', 'conduits') ? element.name : nameOf(map, element.id);
  const { facts, sides } = describeElement(map, element);
  const marks = factsAbout([...facts, ...sides.flatMap((side) => side.facts)], 'mark');
  return entryOf(
    element.id,
    name,
    [...new Set([name, ...writtenIn(element), ...marks.map(({ value }) => value)])].filter(Boolean),
  );
}

const entriesOf = memoise((map: AtlasMap) => [
  entryOf(undefined, map.title, writtenIn(map)),
  ...allElements(map).map((element) => elementEntry(map, element)),
]);

/** How many characters are quoted before a match, at most. */
const LEAD = 36;

function matchIn({ id, text, folded }: Entry, word: string): Match {
  const found = folded.indexOf(word);
  const [at, end] = [unfoldedIndex(text, found), unfoldedIndex(text, found + word.length)];
  const start = at > LEAD ? Math.min(at, text.indexOf(' ', at - LEAD) + 1 || at) : 0;
  return {
    id,
    before: (start > 0 ? '…' : '') + text.slice(start, at),
    matched: text.slice(at, end),
    after: text.slice(end, end + 120),
  };
}

/** Whatever holds every word of the query. Things so named come first. */
export function searchText(map: AtlasMap, query: string): Match[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const [firstWord] = words;
  if (!firstWord) return [];
  const phrase = words.join(' ');
  const rank = ({ name }: Entry): number => (name === phrase ? 0 : name.includes(phrase) ? 1 : 2);
  return entriesOf(map)
    .filter(({ folded }) => words.every((word) => folded.includes(word)))
    .sort((a, b) => rank(a) - rank(b))
    .map((entry) => matchIn(entry, entry.folded.includes(phrase) ? phrase : firstWord));
}

import { deburr, escapeRegExp } from 'es-toolkit';
import { memoise } from '../../shared/base/memoise';
import { describeElement } from '../../shared/describe/describe';
import { factsAbout } from '../../shared/describe/fact';
import { isA, type ElementId } from '../../shared/model/ids';
import { nameOf, type AtlasMap, type MapElement } from '../../shared/model/map';
import { elementsInStoryOrder } from '../../shared/model/story-order';
import { findOwner, textsOf, type Owner, type OwnerId } from '../../shared/model/texts';
import type { Range } from '../../shared/text/find';
import { asRead } from '../elements/as-read';
import type { Stretch } from '../session/session.svelte';
import { excerptOf, type Excerpt } from './excerpt';

export interface Match extends Excerpt {
  /** Absent for the adventure's own text. */
  id: ElementId | undefined;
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
    folded += character < '\x80' ? 1 : fold(character).length;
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

function entryOf(id: ElementId | undefined, name: string, texts: string[]): Entry {
  const text = texts.map(asRead).join(' · ').replace(/\s+/g, ' ').normalize();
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
  ...elementsInStoryOrder(map).map((element) => elementEntry(map, element)),
]);

/** Where words that were found in a text's folded form are in the text itself. */
function rangeOf(text: string, at: number, length: number): Range {
  return { from: unfoldedIndex(text, at), to: unfoldedIndex(text, at + length) };
}

function matchIn({ id, text, folded }: Entry, word: string): Match {
  return { id, ...excerptOf(text, rangeOf(text, folded.indexOf(word), word.length)) };
}

function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** Where the query is in what an owner has written: as a phrase, or else one of its words. A state is nowhere. */
export function stretchOf(map: AtlasMap, id: OwnerId, query: string): Stretch | undefined {
  const [owner, words] = [findOwner(map, id), wordsOf(query).map(escapeRegExp)];
  const texts = (owner ? textsOf(owner) : []).map((own) => ({ ...own, folded: fold(own.text) }));
  for (const pattern of [words.join(String.raw`[\s[\]*]+`), ...words]) {
    for (const { path, text, folded } of texts) {
      const found = new RegExp(pattern).exec(folded);
      if (found) return { owner: id, path, ...rangeOf(text, found.index, found[0].length) };
    }
  }
  return undefined;
}

/** Whatever holds every word of the query. Things so named come first, and the rest in the story's order. */
export function searchText(map: AtlasMap, query: string): Match[] {
  const words = wordsOf(query);
  const [firstWord] = words;
  if (!firstWord) return [];
  const phrase = words.join(' ');
  const rank = ({ name }: Entry): number => (name === phrase ? 0 : name.includes(phrase) ? 1 : 2);
  return entriesOf(map)
    .filter(({ folded }) => words.every((word) => folded.includes(word)))
    .sort((a, b) => rank(a) - rank(b))
    .map((entry) => matchIn(entry, entry.folded.includes(phrase) ? phrase : firstWord));
}

import { z } from 'zod';
import { memoise } from '../../shared/base/memoise';
import { collectionOf, type ElementId } from '../../shared/model/ids';
import {
  allElements,
  ELEMENT_SCHEMAS,
  givenName,
  headerSchema,
  type AtlasMap,
  type MapElement,
} from '../../shared/model/map';

export interface Match {
  /** Absent for the adventure's own text. */
  id: ElementId | undefined;
  /** The words round the first match. */
  before: string;
  matched: string;
  after: string;
}

/** Free text that the GM never sees. */
const BOOKKEEPING = new Set(['origin', 'imported', 'catalogue', 'rule', 'activeRulesets']);

/** Led by the schema, so a new text field is searched with no change here, and no id or enum is. */
function textsIn(schema: unknown, value: unknown): string[] {
  if (!value) return [];
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional)
    return textsIn(schema.unwrap(), value);
  if (typeof value === 'string')
    return schema instanceof z.ZodString && !schema.def.checks ? [value] : [];
  if (Array.isArray(value) && schema instanceof z.ZodArray)
    return value.flatMap((entry) => textsIn(schema.element, entry));
  if (!(schema instanceof z.ZodObject)) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    field && !BOOKKEEPING.has(key) ? textsIn(schema.shape[key], field) : [],
  );
}

/** Without case, accents or the curl of quotation marks. */
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase();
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

const elementEntry = memoise((element: MapElement) =>
  entryOf(
    element.id,
    givenName(element),
    textsIn(ELEMENT_SCHEMAS[collectionOf(element.id)], element),
  ),
);

const entriesOf = memoise((map: AtlasMap) => [
  entryOf(undefined, map.title, textsIn(headerSchema, map)),
  ...allElements(map).map(elementEntry),
]);

/** How many characters are quoted before a match, at most. */
const LEAD = 36;

function matchIn({ id, text, folded }: Entry, word: string): Match {
  const at = folded.indexOf(word);
  const start = at > LEAD ? Math.min(at, text.indexOf(' ', at - LEAD) + 1 || at) : 0;
  const end = at + word.length;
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

import {
  factsAbout,
  keeping,
  writeMarks,
  type Description,
  type Fact,
  type Phrase,
} from '../../describe/fact';
import { isA, isIdOf } from '../../model/ids';
import { BARRIER_STATES } from '../../model/links';
import { findElement, type AtlasMap } from '../../model/map';
import { capitalised } from '../../text/wording';
import { VERTICE_SYMBOLS, type SymbolName } from '../../views/symbol-names';
import { polyline, type Face } from '../paper/page';
import type { Run, Strip, Words } from '../paper/typeset';
import {
  body,
  bold,
  fullStop,
  marked,
  placeWords,
  tickBoxes,
  type Column,
  type Here,
} from './column';
import { prose, readAloud } from './prose';

// A description, set as text.

export function phraseWords(
  column: Column,
  phrase: Phrase,
  here: Here,
  face: Face = 'regular',
): Run[] {
  return phrase.flatMap((part) =>
    typeof part === 'string'
      ? [{ text: part.replace(/(\d) (?=[(a-z])/g, '$1\u00a0') }]
      : placeWords(column, part.place, here).map((run, index) => (index ? run : { ...run, face })),
  );
}

function boxWords(column: Column, boxes: readonly string[] = []): Words {
  if (boxes.every((caption) => !caption))
    return boxes.length > 0 ? [...tickBoxes(column, boxes.length), ' '] : [];
  return boxes.flatMap((caption) => [...tickBoxes(column, 1), `\u2060${caption}  `]);
}

function factWords(
  column: Column,
  fact: Fact,
  here: Here,
  label: (words: string) => Run | string,
): Words {
  const { value, phrase = [value], boxes } = fact;
  return [
    label(/^\d/.test(value) && fact.topic !== 'detail' ? `${fact.label}\u00a0` : `${fact.label}: `),
    ...phraseWords(column, phrase, here),
    value && fullStop(value),
    ...boxWords(column, boxes),
  ];
}

/** Marks, numbers and details, run together. */
export function summaryWords(column: Column, facts: readonly Fact[], here: Here): Words {
  const marks = capitalised(writeMarks(facts));
  const labelled = (fact: Fact): Words => factWords(column, fact, here, String);
  return [
    marks && `${marks}. `,
    ...factsAbout(facts, 'number', 'detail').flatMap(labelled),
    ...factsAbout(facts, 'mark').flatMap(({ boxes }) => boxWords(column, boxes)),
  ];
}

/** All that is not in the summary. */
export function particularStrips(column: Column, facts: readonly Fact[], here: Here): Strip[] {
  const runIn = (some: readonly Fact[]): Strip[] =>
    some.length > 0
      ? body(
          column,
          some.flatMap((fact) => factWords(column, fact, here, bold)),
        )
      : [];
  return [
    ...factsAbout(facts, 'read-aloud', 'prose').flatMap(({ topic, label, value }) =>
      topic === 'prose' ? prose(column, value, label) : readAloud(column, value),
    ),
    ...(['quality', 'lock', 'hazard'] as const).flatMap((topic) => runIn(factsAbout(facts, topic))),
    ...factsAbout(facts, 'ruleset').flatMap((fact) => runIn([fact])),
  ];
}

export function sideStrips(column: Column, { sides }: Description, here: Here): Strip[] {
  return sides.flatMap(({ title, facts }) => [
    ...body(column, [{ text: `${title}. `, face: 'italic' }, ...summaryWords(column, facts, here)]),
    ...particularStrips(column, facts, here),
  ]);
}

/** What a page has to say. The rest follows from the level, which its heading gives. */
export function printed(description: Description): Description {
  return keeping(description, ({ routine }) => !routine);
}

function symbolFor(map: AtlasMap, { id, facts }: Description): SymbolName | undefined {
  const element = id && findElement(map, id);
  if (isA(element, 'barriers'))
    return BARRIER_STATES.find((state) =>
      facts.some(({ topic, value }) => topic === 'mark' && value === state),
    );
  if (isA(element, 'vertices')) return VERTICE_SYMBOLS[element.direction];
  if (isA(element, 'keys')) return element.carrier ? 'carriedKey' : 'key';
  if (isA(element, 'occupants')) return 'creature';
  return isA(element, 'items') ? 'item' : undefined;
}

/** A thing or a way, beside its symbol. `instead` stands for its particulars where they are given elsewhere. */
export function entryStrips(
  column: Column,
  description: Description,
  here: Here,
  instead?: Words,
): Strip[] {
  const entry = printed(description);
  const { id, title, facts } = entry;
  const isConduit = id !== undefined && isIdOf('conduits', id);
  const head = isConduit
    ? [...phraseWords(column, title, here, 'bold'), '. ']
    : [
        ...title.flatMap((part) =>
          typeof part === 'string' ? [bold(part)] : placeWords(column, part.place, here),
        ),
        '  ',
      ];
  const strips = marked(column, symbolFor(column.map, entry), (inner) => [
    ...body(inner, [...head, ...summaryWords(inner, facts, here), ...(instead ?? [])]),
    ...(instead
      ? []
      : [...particularStrips(inner, facts, here), ...sideStrips(inner, entry, here)]),
  ]);
  const ends = [
    { x: 1.5, y: 8.7 },
    { x: 9.5, y: 8.7 },
  ];
  if (isConduit)
    strips[0]?.items.unshift(polyline(ends, { stroke: column.inks.accent, weight: 2.4 }));
  return strips;
}

import type { Detail, Item, Occupant } from '../../model/contents';
import type { Quality } from '../../model/fields';
import { isA, isIdOf, type ElementId, type FrameId, type NodeId } from '../../model/ids';
import {
  ancestorsOf,
  captionsOf,
  descendantsOf,
  occupantsIn,
  storyOrder,
  verticesIn,
  type ContainerId,
  type StoryPart,
} from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { qualityStatedIn } from '../../rules/stated-damage';
import type { Subject } from '../../views/subject';
import type { Vocabulary } from '../attribute';
import { wordKey } from '../../text/escapes';
import { linkedWithin } from '../read/barriers';
import { ENTRY_WORDS, isIntrusion } from '../read/bullets';
import * as words from '../vocabulary';
import { ALWAYS, writeEntry, type Entry, type Line } from './attributes';
import {
  escapeFrameName,
  escapeLine,
  escapeName,
  escapeText,
  escapeValue,
  linesOf,
  quoteLines,
} from './escape';
import { labelsOf, LOOSE_FRAMES, thingsAt } from './labels';
import { linkEntries } from './links';
import { textLines } from './prose';

/** A heading and what is written under it. */
export interface Section {
  heading: Line;
  body: Line[];
}

type Thing = Entry & { details?: Detail[] };

function thing(
  word: string,
  vocabulary: Vocabulary,
  element: { id: ElementId; name: string; details?: Detail[] },
): Thing {
  const { id: makes, name, details } = element;
  return {
    start: `- ${word}:`,
    name: escapeName(name),
    vocabulary,
    fields: element,
    makes,
    details,
  };
}

/** A head count follows the name: `Gate wasp x2`. */
function countedThing(word: string, vocabulary: Vocabulary, element: Occupant | Item): Thing {
  const entry = thing(word, vocabulary, element);
  const { count } = element;
  if (count === 1 || entry.name === '') return entry;
  return { ...entry, name: `${entry.name} x${count}`, usual: { count } };
}

function qualityEntry(quality: Quality): Entry {
  const stated = qualityStatedIn(quality.text);
  const isStated = stated.kind === quality.kind && stated.damage === quality.damage;
  const usual = isStated ? stated : { kind: ALWAYS };
  const name = escapeValue(quality.text);
  return { start: '- quality:', name, vocabulary: words.QUALITY, fields: quality, usual };
}

function traitsOf({ qualities, looks }: Frame | MapNode): Entry[] {
  return [
    ...qualities.map(qualityEntry),
    ...looks.map((look) => ({
      start: '- look:',
      name: escapeName(look.name),
      vocabulary: words.LOOK,
      fields: look,
    })),
  ];
}

function captionsIn(map: AtlasMap, node: NodeId | undefined): Entry[] {
  return captionsOf(map, node).map((caption) => ({
    ...thing('caption', words.CAPTION, { ...caption, name: '' }),
    name: escapeValue(caption.text),
  }));
}

function contentsOf(map: AtlasMap, place: ContainerId): Thing[] {
  const creatures = occupantsIn(map, place).map((each) =>
    countedThing('creature', words.CREATURE, each),
  );
  if (place && isIdOf('nodes', place)) return creatures;
  const { keys, items } = thingsAt(map, place);
  return [
    ...verticesIn(map, place).map((vertice) => ({
      ...thing('vertice', words.VERTICE, vertice),
      usual: vertice.variants.includes('meat-drop') ? { direction: ALWAYS } : {},
    })),
    ...creatures,
    ...keys.map((key) => thing('key', words.KEY, key)),
    ...items.map((item) => countedThing('item', words.ITEM, item)),
  ];
}

function detailLines({ label, text }: Detail): Line[] {
  const plain = escapeText(label).replace(/[:：]/g, '\\$&');
  const word = wordKey(plain);
  const bold = `**${ENTRY_WORDS.includes(word) || isIntrusion(word) ? '\\' : ''}${plain}:**`;
  return linesOf(text.trim()).map((line) => ({
    text: `  - ${bold} ${escapeLine(line)}`.trimEnd(),
  }));
}

type Texts = Pick<Frame, 'readAloud' | 'notes'> & Partial<Pick<Frame, 'passages'>>;

function textsOf({ readAloud, passages = [], notes }: Texts, depth: number): string[][] {
  const quoted = (text: string): string[] => (text.trim() ? quoteLines(text) : []);
  return [
    quoted(readAloud),
    ...passages.map(({ cue, text }) => [`> [!cue] ${escapeLine(cue)}`.trim(), ...quoted(text)]),
    textLines(notes, depth),
  ];
}

/** The whole outline: the title, then each chapter, and each node with its frames, then the loose frames. */
export function sectionsOf({ map, forGm }: Subject): Section[] {
  const label = labelsOf(map);
  const links = linkEntries(map, label);
  const linked = linkedWithin(map, Object.values(map.barriers));

  function section(head: Entry, texts: string[][], entries: Thing[], from?: FrameId): Section {
    const write = (entry: Entry): Line[] => writeEntry(entry, (id) => label(id, from));
    const [heading = { text: '' }, ...own] = write(head);
    const bullets = entries.flatMap((entry) => [
      ...write(entry),
      ...(entry.details ?? []).flatMap(detailLines),
    ]);
    const blocks = [...texts.map((lines) => lines.map((text) => ({ text }))), [...own, ...bullets]];
    return {
      heading,
      body: blocks.flatMap((block) => (block.length > 0 ? [{ text: '' }, ...block] : [])),
    };
  }

  function frameSections(node: NodeId | undefined): Section[] {
    return descendantsOf(map, node).map((frame, index) => {
      const { id, name, parent } = frame;
      const head = {
        start: '#'.repeat(3 + ancestorsOf(map, frame).length),
        name: escapeFrameName(name),
        vocabulary: words.FRAME,
        fields: { ...frame, unlinked: Boolean(parent) && !linked.has(id) },
        usual: { number: index + 1 },
        makes: id,
      };
      const entries = [...traitsOf(frame), ...contentsOf(map, id), ...(links.get(id) ?? [])];
      return section(head, textsOf(frame, head.start.length), entries, id);
    });
  }

  function partSections(part: StoryPart): Section[] {
    const head = { start: '##', name: escapeName(part.name), makes: part.id };
    if (isA(part, 'chapters')) {
      const entry = { ...head, vocabulary: words.CHAPTER, fields: { ...part, chapter: true } };
      return [section(entry, [textLines(part.text, 2, true)], [])];
    }
    const usual = forGm ? { level: part.real ? 1 : undefined } : { level: part.level };
    const entries = [...traitsOf(part), ...captionsIn(map, part.id), ...contentsOf(map, part.id)];
    return [
      section({ ...head, vocabulary: words.NODE, fields: part, usual }, textsOf(part, 2), entries),
      ...frameSections(part.id),
    ];
  }

  const title = { start: '#', name: escapeName(map.title), vocabulary: words.TITLE, fields: map };
  const planes = Object.values(map.planes).map((plane) => thing('plane', words.PLANE, plane));
  const offMap = [...planes, ...captionsIn(map, undefined), ...contentsOf(map, undefined)];
  const loose = frameSections(undefined);
  return [
    section(title, textsOf(map, 1), offMap),
    ...storyOrder(map).flatMap(partSections),
    ...(loose.length > 0 ? [{ heading: { text: `## ${LOOSE_FRAMES} (no node)` }, body: [] }] : []),
    ...loose,
  ];
}

import type { Detail, Item, Occupant } from '../../model/contents';
import type { Quality } from '../../model/fields';
import { isIdOf, type ElementId, type FrameId, type NodeId } from '../../model/ids';
import {
  ancestorsOf,
  captionsOf,
  descendantsOf,
  nodesInOrder,
  occupantsIn,
  verticesIn,
  type ContainerId,
} from '../../model/lookup';
import type { AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { qualityStatedIn } from '../../rules/stated-damage';
import type { Subject } from '../../views/subject';
import type { Vocabulary } from '../attribute';
import { wordKey } from '../../text/escapes';
import { linkedWithin } from '../read/barriers';
import { ENTRY_WORDS } from '../read/sections';
import * as words from '../vocabulary';
import { ALWAYS, writeEntry, type Entry, type Line } from './attributes';
import { escapeLine, escapeName, escapeText, linesOf, noteLines, quoteLines } from './escape';
import { labelsOf, LOOSE_FRAMES, thingsAt } from './labels';
import { linkEntries } from './links';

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
  const name = escapeText(quality.text);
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
    name: escapeText(caption.text),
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
  const bold = `**${ENTRY_WORDS.includes(wordKey(plain)) ? '\\' : ''}${plain}:**`;
  return linesOf(text.trim()).map((line) => ({
    text: `  - ${bold} ${escapeLine(line)}`.trimEnd(),
  }));
}

/** The whole outline: the title, then each node and its frames, then the loose frames. */
export function sectionsOf({ map, forGm }: Subject): Section[] {
  const label = labelsOf(map);
  const links = linkEntries(map, label);
  const linked = linkedWithin(map, Object.values(map.barriers));

  function section(
    head: Entry,
    prose: Pick<Frame, 'readAloud' | 'notes'>,
    entries: Thing[],
    from?: FrameId,
  ): Section {
    const write = (entry: Entry): Line[] => writeEntry(entry, (id) => label(id, from));
    const [heading = { text: '' }, ...own] = write(head);
    const bullets = entries.flatMap((entry) => [
      ...write(entry),
      ...(entry.details ?? []).flatMap(detailLines),
    ]);
    const blocks = [
      (prose.readAloud.trim() ? quoteLines(prose.readAloud) : []).map((text) => ({ text })),
      (prose.notes.trim() ? noteLines(prose.notes) : []).map((text) => ({ text })),
      [...own, ...bullets],
    ];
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
        name: escapeName(name),
        vocabulary: words.FRAME,
        fields: { ...frame, unlinked: Boolean(parent) && !linked.has(id) },
        usual: { number: index + 1 },
        makes: id,
      };
      const entries = [...traitsOf(frame), ...contentsOf(map, id), ...(links.get(id) ?? [])];
      return section(head, frame, entries, id);
    });
  }

  const title = { start: '#', name: escapeName(map.title), vocabulary: words.TITLE, fields: map };
  const planes = Object.values(map.planes).map((plane) => thing('plane', words.PLANE, plane));
  const loose = frameSections(undefined);
  return [
    section(title, map, [...planes, ...captionsIn(map, undefined), ...contentsOf(map, undefined)]),
    ...nodesInOrder(map).flatMap((node) => {
      const { id: makes, name, level } = node;
      const usual = forGm ? {} : { level };
      const head = {
        start: '##',
        name: escapeName(name),
        vocabulary: words.NODE,
        fields: node,
        usual,
        makes,
      };
      const entries = [...traitsOf(node), ...captionsIn(map, makes), ...contentsOf(map, makes)];
      return [section(head, node, entries), ...frameSections(makes)];
    }),
    ...(loose.length > 0 ? [{ heading: { text: `## ${LOOSE_FRAMES} (no node)` }, body: [] }] : []),
    ...loose,
  ];
}

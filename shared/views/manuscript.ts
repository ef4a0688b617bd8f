import { memoise } from '../base/memoise';
import { collectionOf, isA, type Collection, type ElementId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { elementsInStoryOrder } from '../model/story-order';
import {
  findOwner,
  idOfOwner,
  textAt,
  type Owner,
  type OwnerId,
  type TextPath,
} from '../model/texts';

// The adventure as one document, for writing in.

/** One text of the adventure, or one name. */
export interface Part {
  /** The same for as long as the text exists, whatever it says. */
  key: string;
  owner: OwnerId;
  path: TextPath;
  kind: 'name' | 'cue' | 'read-aloud' | 'text' | 'entries';
  label: string;
  text: string;
  /** It is left out while it is empty. */
  optional: boolean;
}

/** A name or a cue is one line of plain words. */
export function isLine({ kind }: Pick<Part, 'kind'>): boolean {
  return kind === 'name' || kind === 'cue';
}

export function keyOfPart(owner: OwnerId, path: TextPath): string {
  return `${path.join('.')} of ${owner}`;
}

type Heading = [path: TextPath, kind: Part['kind'], label: string, optional: boolean];

function headingsOf(owner: Owner): Heading[] {
  const element = 'id' in owner ? owner : undefined;
  const isPlace = !element || isA(element, 'nodes', 'frames');
  const passages = isA(element, 'frames') ? element.passages : [];
  return [
    [['title'], 'name', 'Title', false],
    [['name'], 'name', 'Name', false],
    [['readAloud'], 'read-aloud', 'Read aloud', !isPlace],
    [['look'], 'text', 'Look', true],
    [['motive'], 'text', 'Motive', true],
    [['knows'], 'text', 'Knows', true],
    [['text'], 'text', 'Text', false],
    [['notes'], 'text', 'GM notes', !isPlace],
    ...passages.flatMap((_, at): Heading[] => [
      [['passages', at, 'cue'], 'cue', 'Cue', false],
      [['passages', at, 'text'], 'read-aloud', 'Read aloud then', false],
    ]),
    [['rumour'], 'text', 'Rumour', true],
    [['hearsay'], 'entries', 'Hearsay', true],
    [['oddities'], 'entries', 'Oddities', true],
    [['intrusions'], 'entries', 'GM intrusions', true],
  ];
}

/** All that can be written under an owner's heading, the empty parts too. */
export const partsOf = memoise((owner: Owner): readonly Part[] => {
  const id = idOfOwner(owner);
  return headingsOf(owner).flatMap(([path, kind, label, optional]) => {
    const text = textAt(owner, path);
    if (text === undefined) return [];
    return Object.freeze({
      key: keyOfPart(id, path),
      owner: id,
      path,
      kind,
      label,
      text,
      optional,
    });
  });
});

/** `opened` is the key of an optional part to show though it is empty. */
export function manuscriptOf(map: AtlasMap, opened?: string): Part[] {
  return [map, ...elementsInStoryOrder(map).filter(({ id }) => isInManuscript(id))]
    .flatMap(partsOf)
    .filter(({ optional, text, key }) => !optional || text !== '' || key === opened);
}

const HEADED: readonly Collection[] = [
  'chapters',
  'nodes',
  'frames',
  'vertices',
  'occupants',
  'keys',
  'items',
];

/** Whether an element has a heading of its own there. */
export function isInManuscript(id: ElementId): boolean {
  return HEADED.includes(collectionOf(id));
}

export function isAlwaysOnPage(map: AtlasMap, id: OwnerId, key: string): boolean {
  const owner = findOwner(map, id);
  if (!owner || (id && !isInManuscript(id))) return false;
  return partsOf(owner).some((part) => part.key === key && !part.optional);
}

export const wordsIn = memoise(
  ({ text }: Part): number => text.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0,
);

import { hashText } from '../../dice/hash';
import { framesOf, nodesInOrder } from '../../model/lookup';
import { nameOf, titleOf, type AtlasMap } from '../../model/map';
import type { MapNode } from '../../model/places';
import type { PlayerView } from '../../views/player-view-types';
import { subjectOf, type Subject } from '../../views/subject';
import { htmlOf, tag } from './html';
import { CORE_VERSION, npcOf } from './npc';
import { pageOf, type PageText } from './pages';

interface Document {
  name: string;
}

/** Sixteen characters, the same each time for the same page. */
function foundryId(seed: string): string {
  return [0, 1].map((lane) => hashText(seed, lane).toString(16).padStart(8, '0')).join('');
}

function journalOf({ forGm }: Subject, name: string, pages: [string, PageText][]): Document {
  const journal = {
    name: `${name.trim() || 'Unnamed'} (${forGm ? 'GM' : 'players'})`,
    pages: pages.map(([title, { open, secret }], index) => {
      const id = foundryId(`${name} ${index}`);
      // A players' journal was made from their view, and has nothing to keep from them.
      const rest = forGm ? tag(`section class="secret" id="secret-${id}"`, secret) : secret;
      return {
        _id: id,
        name: title.trim() || 'Unnamed',
        type: 'text',
        title: { show: true, level: 1 },
        text: { format: 1, content: htmlOf(open, rest) },
        sort: (index + 1) * 100_000,
        ownership: { default: -1 },
        flags: {},
      };
    }),
    flags: {},
    _stats: { coreVersion: CORE_VERSION },
  };
  return journal;
}

function journalsOf(subject: Subject): Document[] {
  const { map } = subject;
  const framePages = (node: MapNode | undefined): [string, PageText][] =>
    framesOf(map, node?.id).map((frame) => [
      `${frame.number}. ${nameOf(map, frame.id)}`,
      pageOf(subject, frame),
    ]);
  const front: [string, PageText] = [titleOf(map), pageOf(subject, undefined)];
  const loose = framePages(undefined);
  const hasFront =
    loose.length > 0 ||
    nodesInOrder(map).length === 0 ||
    htmlOf(front[1].open, front[1].secret) !== '';
  return [
    ...(hasFront ? [journalOf(subject, titleOf(map), [front, ...loose])] : []),
    ...nodesInOrder(map).map((node) => {
      const name = nameOf(map, node.id);
      return journalOf(subject, name, [[name, pageOf(subject, node)], ...framePages(node)]);
    }),
  ];
}

/** The number keeps namesakes apart, and with only letters and digits no name can leave the folder. */
function filesOf(kind: string, documents: Document[]): { path: string; text: string }[] {
  return documents.map((document, index) => {
    const number = String(index + 1).padStart(Math.max(2, String(documents.length).length), '0');
    const letters = [
      ...document.name
        .slice(0, 200)
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' '),
    ];
    const words = letters.slice(0, 48).join('').split(' ').filter(Boolean);
    const path = `${[kind, number, ...words].join('-')}.json`;
    return { path, text: `${JSON.stringify(document, null, 2)}\n` };
  });
}

/** Files for Foundry VTT's Import Data: a journal for each node and, for the GM, an NPC for each creature. */
export function writeFoundry(source: AtlasMap | PlayerView): {
  files: { path: string; text: string }[];
  notes: string[];
} {
  const subject = subjectOf(source);
  const npcs = Object.values(subject.map.occupants).map((each) => npcOf(subject.map, each));
  const distinct = new Map(npcs.map((npc) => [JSON.stringify(npc), npc]));
  return {
    files: [...filesOf('journal', journalsOf(subject)), ...filesOf('npc', [...distinct.values()])],
    notes: [
      'In Foundry, create a journal or an NPC, right-click it and choose Import Data. These files have not been tried in Foundry itself.',
    ],
  };
}

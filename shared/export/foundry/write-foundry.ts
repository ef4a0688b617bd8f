import type { AtlasMap } from '../../model/map';
import type { PlayerView } from '../../views/player-view-types';
import { subjectOf, type Subject } from '../../views/subject';
import { withLinksSpelled } from '../spelled-links';
import { htmlOf, tag } from './html';
import { foundryLinks, journalsOf, type Journal, type Page } from './journals';
import { CORE_VERSION, npcOf } from './npc';
import { pageOf } from './pages';

interface Document {
  name: string;
}

function contentOf(subject: Subject, page: Page): string {
  const { open, secret } = pageOf(subject, page);
  // A players' journal was made from their view, and has nothing to keep from them.
  const rest = subject.forGm
    ? tag(`section class="secret" id="secret-${page.id}"`, secret)
    : secret;
  return htmlOf(subject.map.pictures, open, rest);
}

/** The adventure's own journal is left out where it says nothing and there are others. */
function documentsOf(subject: Subject, journals: readonly Journal[]): Document[] {
  const documents = journals.map(({ name, pages }) => ({
    name,
    pages: pages.map((page, index) => ({
      _id: page.id,
      name: page.title,
      type: 'text',
      title: { show: true, level: 1 },
      text: { format: 1, content: contentOf(subject, page) },
      sort: (index + 1) * 100_000,
      ownership: { default: -1 },
      flags: {},
    })),
    flags: {},
    _stats: { coreVersion: CORE_VERSION },
  }));
  const [front, ...others] = documents;
  const isBlank = front?.pages.length === 1 && front.pages[0]?.text.content === '';
  return isBlank && others.length > 0 ? others : documents;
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

/** Files for Foundry VTT's Import Data: journals and, for the GM, an NPC for each creature. */
export function writeFoundry(source: AtlasMap | PlayerView): {
  files: { path: string; text: string }[];
  notes: string[];
} {
  const subject = subjectOf(source);
  const journals = journalsOf(subject);
  const onPages = withLinksSpelled(subject.map, foundryLinks(subject, journals));
  const apart = withLinksSpelled(subject.map, foundryLinks(subject, journals, true));
  const npcs = Object.values(apart.occupants).map((each) => npcOf(apart, each));
  const distinct = new Map(npcs.map((npc) => [JSON.stringify(npc), npc]));
  return {
    files: [
      ...filesOf('journal', documentsOf({ ...subject, map: onPages }, journals)),
      ...filesOf('npc', [...distinct.values()]),
    ],
    notes: [
      'In Foundry, create a journal or an NPC, right-click it and choose Import Data. These files have not been tried in Foundry itself.',
    ],
  };
}

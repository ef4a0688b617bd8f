import { isA } from '../../model/ids';
import { storyOrder } from '../../model/lookup';
import type { Chapter } from '../../model/story';
import type { Desk } from '../entries/words';
import type { Block, Heading, Publication, Section } from '../manuscript';
import { UNKNOWN_PAGE } from '../paper/page';
import type { OnProgress, Press } from '../paper/press';
import { crowdingNotes, summaryOf } from '../plates/plate';
import { besideMap } from './beside';
import { cribSection } from './crib';
import { overviewBlocks, overviewMaps, topic } from './front';
import { islandPlates, islandsOf, placesOn, type Island } from './islands';
import { fullKey, islandSections } from './node';
import { castBlocks, chapter, chapterBlocks, handoutBlocks } from './story';
import { titlePart } from './title';

/** A booklet with fewer headings than this needs no list of them. */
const LEAST_CONTENTS = 4;

function chaptersIn(blocks: readonly Block[]): Heading[] {
  return blocks.flatMap((block) =>
    block.kind === 'chapter' ? { anchor: block.anchor, title: block.title } : [],
  );
}

function flowOf(blocks: Block[]): Section[] {
  return blocks.length > 0
    ? [{ kind: 'section', lead: [], blocks, running: chaptersIn(blocks) }]
    : [];
}

/** The chapters before the first node, after the last, and after each of the others. A booklet of chosen nodes has none. */
function chaptersOf({ map, only }: Press): Map<string, Chapter[]> {
  let run: Chapter[] = [];
  const runs = new Map([['opening', run]]);
  let last: string | undefined;
  for (const part of only ? [] : storyOrder(map)) {
    if (isA(part, 'chapters')) run.push(part);
    else runs.set((last = part.id), (run = []));
  }
  if (last) runs.set('closing', run).delete(last);
  return runs;
}

function contentsOf(sections: readonly Section[], islands: readonly Island[]): Block[] {
  const numbers = new Map(islands.map(({ anchor, node, number }) => [anchor, node && `${number}`]));
  const entries = sections
    .flatMap(({ head, blocks }) => [...(head && !head.again ? [head] : []), ...chaptersIn(blocks)])
    .map(({ anchor, title }) => ({
      to: anchor,
      pageOf: anchor,
      text: UNKNOWN_PAGE,
      title,
      number: numbers.get(anchor) ?? '',
    }));
  return entries.length < LEAST_CONTENTS ? [] : [{ kind: 'contents', entries }];
}

export function bookletOf(press: Press, onProgress: OnProgress): Publication {
  const { map, forGm, portfolio, settings } = press;
  const islands = islandsOf(press);
  const chapters = chaptersOf(press);
  const printed = new Set([
    ...placesOn(islands),
    ...[...chapters.values()].flat().map(({ id }) => id),
  ]);
  const desk: Desk = { map, forGm, portfolio, printed };
  const story = (after: string): Block[] =>
    (chapters.get(after) ?? []).flatMap((each) => chapterBlocks(desk, each));

  // The map of a single island is the whole map already.
  const withLegend = islands.length === 1;
  const drawn = islands.map((island, index) => {
    onProgress(index / islands.length);
    const plates = islandPlates(press, island, printed);
    const sections = islandSections(press, desk, island, plates, {
      withLegend,
      write: fullKey,
    }).map((section) => besideMap(section, press.paper));
    const [last, interlude] = [sections.at(-1), story(island.anchor)];
    last?.blocks.push(...interlude);
    last?.running.push(...chaptersIn(interlude));
    return { plates: plates.map(summaryOf), sections };
  });
  const plates = drawn.flatMap((island) => island.plates);
  const maps = islands.length > 1 ? overviewMaps(press, desk, islands, plates) : [];
  const { title, leftOver } = titlePart(press, desk, islands);
  const opening = [...chapter('introduction', 'Introduction', leftOver), ...story('opening')];
  const overview = overviewBlocks(desk);
  const heading = { anchor: 'overview', title: 'Overview' };
  const head = { ...heading, eyebrow: maps.length > 0 ? 'The whole map' : '', again: false };
  const front = (blocks: Block[]): Section[] =>
    maps.length + overview.length > 0
      ? [
          {
            kind: 'section',
            head,
            lead: maps,
            blocks: [...blocks, ...overview],
            running: [heading],
          },
        ]
      : flowOf(blocks);
  const body = [
    ...drawn.flatMap(({ sections }) => sections),
    ...flowOf([
      ...story('closing'),
      ...(forGm ? [...castBlocks(desk), ...handoutBlocks(desk)] : []),
    ]),
    ...(settings.crib && forGm ? [cribSection(map)] : []),
  ];
  const contents = contentsOf([...flowOf(opening), ...front([]), ...body], islands);
  const first =
    opening.length > 0
      ? [...flowOf([...chapter('contents', 'Contents', contents), ...opening]), ...front([])]
      : front(topic('Contents', contents));
  return {
    parts: [title, ...first, ...body],
    notes: crowdingNotes(plates),
  };
}

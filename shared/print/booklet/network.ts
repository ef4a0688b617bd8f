import { groupBy } from '../../base/group-by';
import { boxAround, centreOf, hull } from '../../geometry/boxes';
import { CARD } from '../../layout/metrics';
import type { FrameId, PlaceId } from '../../model/ids';
import { SMALL_TEXT, type Depiction, type Mark } from '../../scene/marks';
import { LINE_HEIGHT } from '../../text/measure';
import type { MapView, ViewEnd, ViewFrame, ViewLink } from '../../views/map-view';
import type { SymbolName } from '../../views/symbol-names';
import type { Size } from '../paper/page';
import type { Press } from '../paper/press';
import type { Style } from '../paper/style';
import { platesOf } from '../plates/fit';
import type { Plate } from '../plates/plate';
import { chapterAnchor, chapterTitle, type Chapter } from './chapter';

/** Up to this many nodes have their vertices beside them, where each has only a few. */
const FEW = { nodes: 9, stubs: 3 };
/** A card's top row holds no more, beside its page. */
const MOST_SYMBOLS = 2;

/** On the network a whole chapter is drawn as one frame. */
function cardOf(chapter: Chapter): FrameId {
  return `frame_${chapterAnchor(chapter)}`;
}

export function anchorOfCard(id: PlaceId): string {
  return id.slice('frame_'.length);
}

function networkOf(press: Press, chapters: Chapter[]): MapView {
  const { view } = press;
  const places = new Map([...view.nodes, ...view.frames].map((place) => [place.id, place]));
  const cards = new Map<PlaceId | undefined, FrameId>(
    chapters.flatMap((chapter) =>
      [...(chapter.node ? [chapter.node] : []), ...chapter.frames].map(
        ({ id }) => [id, cardOf(chapter)] as const,
      ),
    ),
  );
  const marks = new Map(chapters.map((chapter) => [cardOf(chapter), new Set<SymbolName>()]));
  const stubsAt = groupBy(
    view.links.filter(({ ends }) => ends.some(({ place }) => !place)),
    ({ ends }) => ends.flatMap(({ place }) => cards.get(place) ?? []),
  );
  const hasRoom = (card: FrameId): boolean =>
    chapters.length <= FEW.nodes && (stubsAt.get(card)?.length ?? 0) <= FEW.stubs;
  const links = new Map<string, ViewLink>();
  for (const link of view.links) {
    const joined = new Map<FrameId, ViewEnd>();
    for (const { place, arrow } of link.ends) {
      const id = cards.get(place);
      if (id) joined.set(id, { place: id, arrow: arrow || (joined.get(id)?.arrow ?? false) });
    }
    const tips = link.ends.filter(({ place }) => !place);
    const ends = [...joined.values()];
    const isBeside =
      tips.length > 0 && link.kind !== 'barrier' && [...joined.keys()].every(hasRoom);
    if (isBeside && ends.length)
      links.set(`${link.kind} ${link.id}`, { ...link, ends: [...ends, ...tips] });
    else if (ends.length > 1)
      links.set(JSON.stringify([link.kind, link.dash, ends]), {
        kind: link.kind,
        id: link.id,
        dash: link.dash,
        ends,
        ...(ends.length > 2 && link.tag && { tag: link.tag }),
      });
    if (!isBeside)
      for (const id of joined.keys())
        for (const { tag } of tips) if (tag?.symbols[0]) marks.get(id)?.add(tag.symbols[0]);
  }
  const frames = chapters.map((chapter): ViewFrame => {
    const id = cardOf(chapter);
    const node = chapter.node && places.get(chapter.node.id);
    const area =
      node?.box ?? hull(chapter.frames.flatMap((frame) => places.get(frame.id)?.box ?? []));
    const goal: SymbolName[] = chapter.frames.some((frame) => frame.goal) ? ['goal'] : [];
    const isVertice = (symbol: SymbolName): number => Number(symbol.startsWith('vertice'));
    const ways = [...(marks.get(id) ?? [])].sort((a, b) => isVertice(b) - isVertice(a));
    return {
      kind: 'frame',
      id,
      node: undefined,
      ancestors: [],
      nests: false,
      entry: false,
      stack: '',
      levelIsOwn: true,
      number: chapter.number,
      name: chapterTitle(press, chapter),
      level: node?.level,
      dash: node?.dash ?? 'solid',
      badge: '',
      symbols: [...goal, ...ways, ...(node?.symbols ?? [])].slice(0, MOST_SYMBOLS),
      box: boxAround(centreOf(area), CARD.width, CARD.height),
    };
  });
  return { nodes: [], frames, links: [...links.values()], captions: [] };
}

/** Writes a card's page after its number, where no line can run over it. */
function withPage({ fonts }: Style, depiction: Depiction, pageWords: string): Depiction {
  const number = depiction.marks.find((mark) => mark.kind === 'text');
  if (depiction.kind !== 'frame' || !number) return depiction;
  const { x, y, width, height } = number.box;
  const box = {
    x: x + width + 6,
    y: y + height - SMALL_TEXT * LINE_HEIGHT - 0.6,
    width: fonts.width(pageWords, { face: 'regular', size: SMALL_TEXT }),
    height: SMALL_TEXT * LINE_HEIGHT,
  };
  const page: Mark = {
    ...number,
    box,
    lines: [pageWords],
    size: SMALL_TEXT,
    bold: false,
    ink: 'muted',
  };
  return { ...depiction, marks: [...depiction.marks, page] };
}

/** The nodes as cards with their pages, and the conduits between them. */
export function networkPlates(
  press: Press,
  chapters: Chapter[],
  room: Size,
  pageWords: string,
): Plate[] {
  const isSmall = chapters.length <= FEW.nodes;
  const plates = platesOf(press.style, networkOf(press, chapters), {
    room,
    idealHeight: room.height * (isSmall ? (room.width > room.height ? 0.45 : 0.62) : 1),
    gap: isSmall ? { x: 96, y: 96 } : { x: 52, y: 60 },
    exitLabel: (far) => `to ${far?.number}`,
    alwaysMoves: true,
  });
  return plates.map((plate) => ({
    ...plate,
    depictions: plate.depictions.map((depiction) => withPage(press.style, depiction, pageWords)),
  }));
}

import { centreOf } from '../../layout/geometry';
import { CARD } from '../../layout/metrics';
import type { FrameId } from '../../model/ids';
import { boxAround, hull } from '../../scene/plane';
import type { SymbolName } from '../../scene/symbols';
import type { MapView, PlaceId, ViewEnd, ViewFrame, ViewLink } from '../../views/map-view';
import type { Size } from '../paper/page';
import type { Press } from '../paper/press';
import { platesOf } from '../plates/fit';
import type { Plate } from '../plates/plate';
import { chapterAnchor, chapterTitle, type Chapter } from './chapter';

/** Up to this many nodes have cards of full size, with their vertices beside them. */
const FEW = 9;
const SMALL_CARD = { width: 130, height: CARD.height };

/** On the network a whole chapter is drawn as one frame. */
export function cardOf(chapter: Chapter): FrameId {
  return `frame_${chapterAnchor(chapter)}`;
}

export function anchorOfCard(id: PlaceId): string {
  return id.slice('frame_'.length);
}

function networkOf(press: Press, chapters: Chapter[], card: Size, pageWords: string): MapView {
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
  const links = new Map<string, ViewLink>();
  for (const link of view.links) {
    const joined = new Map<FrameId, ViewEnd>();
    for (const { place, arrow } of link.ends) {
      const id = cards.get(place);
      if (id) joined.set(id, { place: id, arrow: arrow || (joined.get(id)?.arrow ?? false) });
    }
    const tips = link.ends.filter(({ place }) => !place);
    const ends = [...joined.values()];
    const isBeside = chapters.length <= FEW && tips.length > 0 && link.kind !== 'barrier';
    if (isBeside && ends.length)
      links.set(`${link.kind} ${link.id}`, { ...link, ends: [...ends, ...tips] });
    else if (ends.length > 1)
      links.set(JSON.stringify([link.kind, link.dash, ends]), {
        kind: link.kind,
        id: link.id,
        dash: link.dash,
        ends,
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
      badge: pageWords,
      symbols: [...goal, ...(marks.get(id) ?? []), ...(node?.symbols ?? [])],
      box: boxAround(centreOf(area), card.width, card.height),
    };
  });
  return { nodes: [], frames, links: [...links.values()], captions: [] };
}

/** The nodes as cards with their pages, and the conduits between them. */
export function networkPlates(
  press: Press,
  chapters: Chapter[],
  room: Size,
  pageWords: string,
): Plate[] {
  const [card, gap] =
    chapters.length <= FEW ? [CARD, { x: 96, y: 84 }] : [SMALL_CARD, { x: 44, y: 46 }];
  const exitLabel = (far: ViewFrame | undefined): string => `to ${far?.number}`;
  return platesOf(press.style, networkOf(press, chapters, card, pageWords), {
    room,
    idealHeight: room.height * 0.62,
    card,
    gap,
    exitLabel,
    alwaysMoves: true,
  });
}

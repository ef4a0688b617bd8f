import { plus } from '../geometry/points';
import { boxesOf, CARD_EXTENT } from '../layout/extents';
import type { FrameId } from '../model/ids';
import { tagOf, those, type MapView, type ViewLink } from './map-view';
import type { PlayerView } from './player-view-types';
import type { SymbolName } from './symbol-names';
import { captionItem, conduitEnd, partyMarker, verticeEnds } from './view-parts';

function linksOf(view: PlayerView): ViewLink[] {
  const dash = 'solid';
  return [
    ...view.barriers.map(({ id, from, to, state, oneWay, transparent }): ViewLink => {
      const ends = [
        { place: from, arrow: false },
        { place: to, arrow: oneWay },
      ];
      return {
        kind: 'barrier',
        id,
        ends,
        dash,
        tag: tagOf([state, ...those<SymbolName>({ transparent })]),
      };
    }),
    ...view.doors.map(({ id, frame }): ViewLink => {
      const ends = [
        { place: frame, arrow: false },
        { place: undefined, arrow: false, tag: tagOf(['closed', 'unexplored']) },
      ];
      return { kind: 'barrier', id, ends, dash };
    }),
    ...view.conduits.map(({ id, ends }): ViewLink => ({
      kind: 'conduit',
      id,
      ends: ends.map((end) => conduitEnd(end, undefined)),
      dash,
    })),
    ...view.vertices.map((vertice): ViewLink => ({
      kind: 'vertice',
      id: vertice.id,
      ends: verticeEnds(vertice),
      dash,
    })),
    ...view.frames
      .filter(({ party }) => party.length > 0)
      .map(({ id, party }) => partyMarker(id, party)),
  ];
}

/** The drawing of a player view. It never sees the map. */
export function viewForPlayers(view: PlayerView): MapView {
  const boxes = boxesOf([...view.nodes, ...view.frames]);
  const parents = new Map(view.frames.map(({ id, parent }) => [id, parent]));
  const nesting = new Set(parents.values());
  const origins = new Map(view.nodes.map(({ id, position }) => [id, position]));
  const lineOf = (id: FrameId | undefined): FrameId[] =>
    id ? [id, ...lineOf(parents.get(id))] : [];
  const plain = { level: undefined, dash: 'solid' } as const;
  return {
    nodes: view.nodes.map(({ id, name, ancientLayer }) => ({
      ...plain,
      kind: 'node',
      id,
      name: name || 'Unnamed node',
      ancientLayer,
      box: boxes.get(id) ?? CARD_EXTENT,
      symbols: those<SymbolName>({ ancient: ancientLayer }),
    })),
    frames: view.frames.map(({ id, node, parent, number, name, entry, stack, transparent }) => ({
      ...plain,
      kind: 'frame',
      id,
      node,
      number,
      name: name || `Frame ${number}`,
      entry,
      stack,
      badge: '',
      box: boxes.get(id) ?? CARD_EXTENT,
      symbols: those<SymbolName>({ transparent }),
      ancestors: lineOf(parent),
      nests: nesting.has(id),
      levelIsOwn: false,
    })),
    links: linksOf(view),
    captions: view.captions.map((caption) =>
      captionItem(
        caption,
        plus(caption.position, (caption.node && origins.get(caption.node)) ?? { x: 0, y: 0 }),
      ),
    ),
  };
}

import { groupBy } from '../../base/group-by';
import { emblemOf } from '../../emblems/emblem-of';
import { centreOf, hull, type Size } from '../../geometry/boxes';
import { cellsOfPositions } from '../../layout/table';
import type { FrameId, PlaceId } from '../../model/ids';
import { type MapView, type ViewEnd, type ViewFrame, type ViewLink } from '../../views/map-view';
import { frameBox } from '../../views/place-looks';
import type { SymbolName } from '../../views/symbol-names';
import { PAGE_WORDS } from '../paper/page';
import type { Press } from '../paper/press';
import { platesOf } from '../plates/fit';
import type { Plate } from '../plates/plate';
import type { Island } from './islands';

/** Up to this many nodes have their vertices beside them, where each has only a few. */
const FEW = { nodes: 9, stubs: 3 };
const DISC_SIZE = 1.15;
/** Nodes that are nearer in line than this share a row or a column. */
const SAME_LINE = { x: 280, y: 200 };
const PITCH = 200;

/** On the network a whole island is drawn as one frame. */
function discOf(island: Island): FrameId {
  return `frame_${island.anchor}`;
}

export function anchorOfDisc(id: PlaceId): string {
  return id.slice('frame_'.length);
}

function networkOf(press: Press, islands: readonly Island[]): MapView {
  const { view } = press;
  const places = new Map([...view.nodes, ...view.frames].map((place) => [place.id, place]));
  const discs = new Map<PlaceId | undefined, FrameId>(
    islands.flatMap((island) =>
      [...(island.node ? [island.node] : []), ...island.frames].map(
        ({ id }) => [id, discOf(island)] as const,
      ),
    ),
  );
  const marks = new Map(islands.map((island) => [discOf(island), new Set<SymbolName>()]));
  const stubsAt = groupBy(
    view.links.filter(({ ends }) => ends.some(({ place }) => !place)),
    ({ ends }) => ends.flatMap(({ place }) => discs.get(place) ?? []),
  );
  const hasRoom = (disc: FrameId): boolean =>
    islands.length <= FEW.nodes && (stubsAt.get(disc)?.length ?? 0) <= FEW.stubs;
  const links = new Map<string, ViewLink>();
  for (const link of view.links) {
    const joined = new Map<FrameId, ViewEnd>();
    for (const { place, flow } of link.ends) {
      const id = discs.get(place);
      if (id)
        joined.set(id, {
          place: id,
          flow: (joined.get(id)?.flow ?? flow) === flow ? flow : 'both',
        });
    }
    const tips = link.ends.filter(({ place }) => !place);
    const ends = [...joined.values()];
    const isBeside =
      tips.length > 0 && link.kind !== 'barrier' && [...joined.keys()].every(hasRoom);
    const plain = { kind: link.kind, id: link.id, dash: link.dash, signs: link.signs };
    if (isBeside && ends.length) links.set(link.id, { ...plain, ends: [...ends, ...tips] });
    else if (ends.length > 1)
      links.set(JSON.stringify([link.kind, link.dash, link.signs, ends]), { ...plain, ends });
    if (!isBeside && tips.length && link.kind !== 'barrier')
      for (const id of joined.keys())
        marks.get(id)?.add(link.kind === 'vertice' ? 'vertice' : 'unexplored');
  }
  const centres = islands.map(({ node, frames }) =>
    centreOf(hull((node ? [node] : frames).flatMap(({ id }) => places.get(id)?.box ?? []))),
  );
  const cells = cellsOfPositions(centres, SAME_LINE);
  const columns = [...new Set(cells.map(({ x }) => x))].sort((a, b) => a - b);
  const frames = islands.map((island, index): ViewFrame => {
    const id = discOf(island);
    const node = island.node && places.get(island.node.id);
    const name = island.title;
    const { x = 0, y = 0 } = cells[index] ?? {};
    const goal: SymbolName[] = island.frames.some((frame) => frame.goal) ? ['goal'] : [];
    return {
      kind: 'frame',
      id,
      node: undefined,
      ancestors: [],
      nests: false,
      entry: false,
      stack: '',
      number: island.number,
      name,
      // Among many discs a third line crowds the names, and the contents give each page.
      aside: islands.length <= FEW.nodes ? PAGE_WORDS : '',
      level: node?.level,
      levelDiffers: node?.level !== undefined,
      dash: node?.dash ?? 'solid',
      symbols: [...goal, ...(marks.get(id) ?? []), ...(node?.symbols ?? [])],
      emblem: emblemOf({ name }),
      shape: island.node?.real ? 'square' : 'octagon',
      size: DISC_SIZE,
      tint: node?.tint ?? { chosen: undefined, usual: 'grey' },
      labelSide: undefined,
      box: frameBox({ x: columns.indexOf(x) * PITCH, y: y * PITCH }, DISC_SIZE),
    };
  });
  return { nodes: [], frames, links: [...links.values()], captions: [] };
}

/** The nodes as discs with their pages, in the rows and columns that they stand in, and the conduits between them. */
export function networkPlates(press: Press, islands: readonly Island[], room: Size): Plate[] {
  const isSmall = islands.length <= FEW.nodes;
  return platesOf(networkOf(press, islands), {
    room,
    idealHeight: room.height * (isSmall ? (room.width > room.height ? 0.45 : 0.55) : 1),
    // A real place shares its number with a node.
    exitLabel: (far, _, way) => `${way} ${far?.shape === 'square' ? far.name : far?.number}`,
    // A large network is slow to draw, and has a flaw or two however it lies.
    ...(!isSmall && { drawings: 1 }),
    spacings: isSmall ? [4, 3, 2] : [3, 2, 1],
  });
}

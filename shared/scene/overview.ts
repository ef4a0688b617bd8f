import { groupBy } from '../base/group-by';
import { centreOf, hull, type Box } from '../geometry/boxes';
import type { Segment } from '../geometry/lines';
import type { NodeId } from '../model/ids';
import type { MapView } from '../views/map-view';

/** A node from far out. With no id and no name, it is the loose frames. */
export interface Region {
  id: NodeId | undefined;
  box: Box;
  name: string;
  level: number | undefined;
  sketch(): Sketch;
}

/** A node's frames, and which of them a barrier joins. */
export interface Sketch {
  cards: Box[];
  barriers: Segment[];
}

export function sketchOf(
  cards: ReadonlyMap<string | undefined, Box>,
  barriers: readonly (readonly (string | undefined)[])[],
): Sketch {
  return {
    cards: [...cards.values()],
    barriers: barriers.flatMap(([from, to]): Segment[] => {
      const [a, b] = [cards.get(from), cards.get(to)];
      return a && b ? [[centreOf(a), centreOf(b)]] : [];
    }),
  };
}

/** The map from far out: the network of nodes and conduits. */
export interface Overview {
  nodes: Region[];
  /** The regions that each conduit joins. */
  conduits: Region[][];
}

export function overviewOfView({ nodes, frames, links }: MapView): Overview {
  const framesIn = groupBy(frames, ({ node }) => [node]);
  const cardsOf = (id: NodeId | undefined): Box[] => (framesIn.get(id) ?? []).map(({ box }) => box);
  const nodeOf = new Map<string | undefined, NodeId | undefined>(
    frames.map(({ id, node }) => [id, node]),
  );
  const barriersIn = groupBy(
    links.filter(({ kind }) => kind === 'barrier').map(({ ends }) => ends.map((end) => end.place)),
    ([from]) => [nodeOf.get(from)],
  );
  const loose = framesIn.has(undefined)
    ? [{ id: undefined, name: '', level: undefined, box: hull(cardsOf(undefined)) }]
    : [];
  const regions = [...nodes, ...loose].map(({ id, name, level, box }): Region => ({
    id,
    name,
    level,
    box,
    sketch: () =>
      sketchOf(
        new Map((framesIn.get(id) ?? []).map((frame) => [frame.id, frame.box])),
        barriersIn.get(id) ?? [],
      ),
  }));
  const regionOf = new Map<string | undefined, Region>();
  for (const region of regions)
    for (const { id } of [region, ...(framesIn.get(region.id) ?? [])])
      if (id) regionOf.set(id, region);
  const conduits = links
    .filter(({ kind }) => kind === 'conduit')
    .map(({ ends }) => ends.flatMap(({ place }) => regionOf.get(place) ?? []));
  return { nodes: regions, conduits };
}

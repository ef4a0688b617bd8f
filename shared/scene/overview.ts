import type { Box } from '../layout/geometry';
import type { NodeId } from '../model/ids';
import { groupBy } from '../model/lookup';
import type { MapView } from '../views/map-view';
import { hull } from './plane';

/** A node from far out. With no id and no name, it is the loose frames. */
export interface Region {
  id: NodeId | undefined;
  box: Box;
  name: string;
  level: number | undefined;
  cards(): Box[];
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
  const loose = framesIn.has(undefined)
    ? [{ id: undefined, name: '', level: undefined, box: hull(cardsOf(undefined)) }]
    : [];
  const regions = [...nodes, ...loose].map(({ id, name, level, box }): Region => ({
    id,
    name,
    level,
    box,
    cards: () => cardsOf(id),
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

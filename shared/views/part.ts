import { groupBy } from '../base/group-by';
import type { ElementId, PlaceId } from '../model/ids';
import {
  mergedTags,
  tagOf,
  type MapView,
  type ViewEnd,
  type ViewFrame,
  type ViewLink,
  type ViewNode,
  type ViewPlace,
} from './map-view';

/** The words on a stub that stands for somewhere outside the part. */
export type ExitLabel = (
  frame: ViewFrame | undefined,
  node: ViewNode | undefined,
  way: 'to' | 'from',
) => string;

const usualLabel: ExitLabel = (frame, node, way) =>
  `${way} ${[node?.name, frame?.name].filter(Boolean).join(' / ')}`;

function indexOf(view: MapView): {
  places: Map<ElementId, ViewPlace>;
  inside: Map<PlaceId | undefined, ViewFrame[]>;
  linksAt: Map<PlaceId | undefined, ViewLink[]>;
} {
  return {
    places: new Map([...view.nodes, ...view.frames].map((place) => [place.id, place])),
    inside: groupBy(view.frames, ({ node, ancestors }) => [node, ...ancestors]),
    linksAt: groupBy(view.links, ({ ends }) => ends.map(({ place }) => place)),
  };
}

// A booklet cuts one view once for each node.
const indexes = new WeakMap<MapView, ReturnType<typeof indexOf>>();

/** The chosen nodes and frames with all that is in them. Links that leave become labelled stubs. */
export function partOf(view: MapView, ids: readonly ElementId[], exitLabel = usualLabel): MapView {
  const index = indexes.get(view) ?? indexOf(view);
  indexes.set(view, index);
  const chosen = ids.flatMap((id) => index.places.get(id) ?? []);
  const kept = new Set(chosen.flatMap((place) => [place, ...(index.inside.get(place.id) ?? [])]));

  function cut(end: ViewEnd): ViewEnd {
    const far = end.place && index.places.get(end.place);
    if (!far || kept.has(far)) return end;
    const node = far.kind === 'node' ? far : far.node && index.places.get(far.node);
    const words = exitLabel(
      far.kind === 'frame' ? far : undefined,
      node?.kind === 'node' ? node : undefined,
      end.flow === 'departure' ? 'from' : 'to',
    );
    const tag = mergedTags([end.tag, tagOf([], [], [words])]);
    return { ...end, place: undefined, tag, leadsTo: far.id };
  }

  const links = new Set([...kept].flatMap(({ id }) => index.linksAt.get(id) ?? []));
  // Frames keep their island round them, even where it was not chosen.
  const homes = new Set([...kept].map((place) => (place.kind === 'node' ? place.id : place.node)));
  const named = new Set<ElementId | undefined>(ids);
  return {
    nodes: [...homes]
      .flatMap((id) => (id && index.places.get(id)) ?? [])
      .filter((place) => place.kind === 'node'),
    frames: [...kept].filter((place) => place.kind === 'frame'),
    links: [...links].map((link) => ({ ...link, ends: link.ends.map(cut) })),
    parties: view.parties?.filter(({ id }) => [...kept].some((place) => place.id === id)) ?? [],
    captions: view.captions.filter(({ id, node }) => named.has(id) || named.has(node)),
  };
}

import { centreOf } from '../geometry/boxes';
import { isIdOf, type NodeId, type PlaceId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isLink, type ViewItem, type ViewLink } from './map-view';
import { collapsedBox } from './place-looks';

/** The collapsed node that a place is, or is in. */
function collapsedAt(map: AtlasMap, place: PlaceId | undefined): NodeId | undefined {
  const node = place && isIdOf('frames', place) ? map.frames[place]?.node : place;
  return node && map.nodes[node]?.collapsed && node;
}

function ledToDiscs(map: AtlasMap, link: ViewLink): ViewLink[] {
  const discs = link.ends.map(({ place }) => collapsedAt(map, place));
  if (discs.every((disc) => !disc)) return [link];
  if (discs.every((disc) => disc === discs[0])) return [];
  const ends = link.ends.map((end, index) => ({ ...end, place: discs[index] ?? end.place }));
  return [{ ...link, ends }];
}

/** The editor's own items: a collapsed node is one disc, at which all that leaves the node ends. */
export function withCollapsedNodes(map: AtlasMap, items: readonly ViewItem[]): ViewItem[] {
  return items.flatMap((item): ViewItem[] => {
    if (isLink(item)) return ledToDiscs(map, item);
    if (item.kind === 'party') return [item];
    if (item.kind !== 'node') return collapsedAt(map, item.node) ? [] : [item];
    if (!collapsedAt(map, item.id)) return [item];
    return [{ ...item, collapsed: true, box: collapsedBox(centreOf(item.box)) }];
  });
}

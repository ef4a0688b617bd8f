import { centreOf } from '../geometry/boxes';
import { isIdOf, type NodeId, type PlaceId } from '../model/ids';
import type { AtlasMap } from '../model/map';
import { isLink, type ViewItem, type ViewLink } from './map-view';
import { collapsedBox } from './place-looks';

/** The editor's own items: each of these nodes is one disc, at which all that leaves the node ends. */
export function withCollapsedNodes(
  map: AtlasMap,
  items: readonly ViewItem[],
  isCollapsed: (node: NodeId) => boolean,
): ViewItem[] {
  function discAt(place: PlaceId | undefined): NodeId | undefined {
    const node = place && isIdOf('frames', place) ? map.frames[place]?.node : place;
    return node && isCollapsed(node) ? node : undefined;
  }

  function ledToDiscs(link: ViewLink): ViewLink[] {
    const discs = link.ends.map(({ place }) => discAt(place));
    if (discs.every((disc) => !disc)) return [link];
    if (discs.every((disc) => disc === discs[0])) return [];
    const ends = link.ends.map((end, index) => ({ ...end, place: discs[index] ?? end.place }));
    return [{ ...link, ends }];
  }

  return items.flatMap((item): ViewItem[] => {
    if (isLink(item)) return ledToDiscs(item);
    if (item.kind === 'party') return [item];
    if (item.kind !== 'node') return discAt(item.node) ? [] : [item];
    return [
      isCollapsed(item.id)
        ? { ...item, collapsed: true, box: collapsedBox(centreOf(item.box)) }
        : item,
    ];
  });
}

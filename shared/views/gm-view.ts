import type { Box } from '../geometry/boxes';
import { plus } from '../geometry/points';
import type { BoxId } from '../layout/extents';
import type { Caption } from '../model/annotations';
import { freezeMap } from '../model/freeze';
import { isIdOf, type FrameId, type NodeId } from '../model/ids';
import {
  barriersAt,
  captionsOf,
  conduitsAt,
  framesOf,
  nodesInOrder,
  verticesAt,
} from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { barrierItem, conduitItem, verticeItem } from './gm-links';
import { frameItem, nodeItem } from './gm-places';
import type { MapView, ViewCaption, ViewLink } from './map-view';
import { drawnBoxes } from './place-looks';
import { captionItem } from './view-parts';

/** The boxes of a node and its frames. With no node, those of the loose frames. */
export function boxesIn(map: AtlasMap, nodeId: NodeId | undefined): Map<BoxId, Box> {
  const node = nodeId && map.nodes[nodeId];
  return drawnBoxes([...(node ? [node] : []), ...framesOf(map, nodeId)]);
}

function gmCaption(map: AtlasMap, caption: Caption): ViewCaption {
  const origin = (caption.node && map.nodes[caption.node]?.position) ?? { x: 0, y: 0 };
  return captionItem(caption, plus(origin, caption.position));
}

export function linksAt(map: AtlasMap, place: NodeId | FrameId): ViewLink[] {
  const conduits = conduitsAt(map, place).map((conduit) => conduitItem(map, conduit));
  if (!isIdOf('frames', place)) return conduits;
  return [
    ...barriersAt(map, place).map((barrier) => barrierItem(map, barrier)),
    ...conduits,
    ...verticesAt(map, place).map((vertice) => verticeItem(map, vertice)),
  ];
}

/** All that the GM's map shows, or what it shows of some nodes. `undefined` is what is in no node. */
export function gmView(map: AtlasMap, nodeIds?: Iterable<NodeId | undefined>): MapView {
  freezeMap(map);
  const view: MapView = { nodes: [], frames: [], links: [], captions: [] };
  const links = new Map<string, ViewLink>();
  for (const nodeId of nodeIds ?? [...nodesInOrder(map).map(({ id }) => id), undefined]) {
    const boxes = boxesIn(map, nodeId);
    const [node, nodeBox] = [nodeId && map.nodes[nodeId], nodeId && boxes.get(nodeId)];
    if (node && nodeBox) view.nodes.push(nodeItem(map, node, nodeBox));
    for (const frame of framesOf(map, nodeId)) {
      const box = boxes.get(frame.id);
      if (box) view.frames.push(frameItem(map, frame, box));
    }
    for (const id of boxes.keys()) for (const link of linksAt(map, id)) links.set(link.id, link);
    for (const caption of captionsOf(map, nodeId)) view.captions.push(gmCaption(map, caption));
  }
  return { ...view, links: [...links.values()] };
}

/** The nodes that links lead to from a node. */
export function neighboursOf(map: AtlasMap, nodeId: NodeId | undefined): Set<NodeId | undefined> {
  const frames = framesOf(map, nodeId).map(({ id }) => id);
  const ends = [...(nodeId ? [nodeId] : []), ...frames].flatMap((id) =>
    conduitsAt(map, id).flatMap((conduit) => conduit.ends),
  );
  const far = [
    ...ends.map(({ frame }) => frame),
    ...frames.flatMap((id) =>
      verticesAt(map, id).flatMap(({ frame, standsIn }) => (standsIn ? [frame, standsIn] : [])),
    ),
    ...frames.flatMap((id) => barriersAt(map, id).flatMap(({ from, to }) => [from, to])),
  ];
  return new Set([
    ...far.flatMap((id) => (id ? [map.frames[id]?.node] : [])),
    ...ends.flatMap(({ node }) => node ?? []),
  ]);
}

import { boxesOf, plus, type Box, type BoxId } from '../layout/geometry';
import type { Caption } from '../model/annotations';
import { freezeMap } from '../model/freeze';
import type { NodeId } from '../model/ids';
import { framesOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { barrierItem, conduitItem, verticeItem } from './gm-links';
import { frameItem, nodeItem } from './gm-places';
import type { MapView, ViewCaption } from './map-view';
import { captionItem } from './view-parts';

/** The boxes of a node and its frames. With no node, those of the loose frames. */
export function boxesIn(map: AtlasMap, nodeId: NodeId | undefined): Map<BoxId, Box> {
  const node = nodeId && map.nodes[nodeId];
  return boxesOf([...(node ? [node] : []), ...framesOf(map, nodeId)]);
}

export function gmCaption(map: AtlasMap, caption: Caption): ViewCaption {
  const origin = (caption.node && map.nodes[caption.node]?.position) ?? { x: 0, y: 0 };
  return captionItem(caption, plus(origin, caption.position));
}

/** All that the GM's map shows. */
export function gmView(map: AtlasMap): MapView {
  freezeMap(map);
  const view: MapView = {
    nodes: [],
    frames: [],
    links: [
      ...Object.values(map.barriers).map((barrier) => barrierItem(map, barrier)),
      ...Object.values(map.conduits).map((conduit) => conduitItem(map, conduit)),
      ...Object.values(map.vertices).flatMap((vertice) =>
        vertice.frame ? [verticeItem(map, vertice)] : [],
      ),
    ],
    captions: Object.values(map.captions).map((caption) => gmCaption(map, caption)),
  };
  for (const node of [...nodesInOrder(map), undefined]) {
    const boxes = boxesIn(map, node?.id);
    const nodeBox = node && boxes.get(node.id);
    if (node && nodeBox) view.nodes.push(nodeItem(map, node, nodeBox));
    for (const frame of framesOf(map, node?.id)) {
      const box = boxes.get(frame.id);
      if (box) view.frames.push(frameItem(map, frame, box));
    }
  }
  return view;
}

import type { Box } from '../geometry/boxes';
import { ancestorsOf, childrenOf, itemsWith, keysWith, occupantsIn } from '../model/lookup';
import { nameOf, type AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { isReal } from '../model/real-world';
import { isEntryFrame } from '../rules/entry-frames';
import { frameLevel } from '../rules/levels';
import { rulesetBadge } from '../rulesets/active';
import { those, type Dash, type ViewFrame, type ViewNode } from './map-view';
import { frameLook, nodeLook } from './place-looks';
import type { SymbolName } from './symbol-names';
import { stackOf } from './view-parts';

export function dashOf({ hidden, rumoured }: { hidden: boolean; rumoured: boolean }): Dash {
  return rumoured ? 'dotted' : hidden ? 'dashed' : 'solid';
}

export function nodeItem(map: AtlasMap, node: MapNode, box: Box): ViewNode {
  const { id, level, ancientLayer } = node;
  const symbols = those<SymbolName>({
    ancient: ancientLayer && !node.real,
    sealed: node.sealed,
    locked: node.lock,
    glitch: node.glitch,
    quality: !node.real && node.qualities.length,
    creature: occupantsIn(map, id).length,
  });
  return {
    kind: 'node',
    id,
    box,
    name: nameOf(map, id),
    level,
    dash: dashOf(node),
    symbols,
    labelSide: node.labelSide,
    collapsed: false,
    ...nodeLook(node),
  };
}

/** The most telling come first, since a rim has room for only a few. */
function symbolsOf(map: AtlasMap, frame: Frame): SymbolName[] {
  const occupants = occupantsIn(map, frame.id);
  return those<SymbolName>({
    goal: frame.goal,
    locked: frame.lock,
    key: keysWith(map, frame.id).length,
    carriedKey: occupants.some(({ id }) => keysWith(map, id).length),
    creature: occupants.length,
    item: [frame, ...occupants].some(({ id }) => itemsWith(map, id).length),
    quality: !isReal(map, frame.id) && frame.qualities.length,
    glitch: frame.glitch,
    transparent: frame.transparent || frame.oneWaySight,
    moving: frame.moving,
    timed: frame.countdown,
    ejects: frame.ejects,
  });
}

export function frameItem(map: AtlasMap, frame: Frame, box: Box): ViewFrame {
  const { id, node, number } = frame;
  const [level, home] = [frameLevel(map, id), node && map.nodes[node]];
  return {
    kind: 'frame',
    id,
    node,
    number,
    box,
    name: nameOf(map, id),
    level,
    levelDiffers: home ? level !== home.level : frame.level !== undefined,
    dash: dashOf(frame),
    symbols: symbolsOf(map, frame),
    ancestors: ancestorsOf(map, frame).map((ancestor) => ancestor.id),
    nests: childrenOf(map, id).length > 0,
    entry: isEntryFrame(map, id),
    stack: stackOf(frame),
    aside: rulesetBadge(map, frame),
    labelSide: frame.labelSide,
    ...frameLook(frame, home),
  };
}

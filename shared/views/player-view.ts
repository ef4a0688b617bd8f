import { union } from '../geometry/boxes';
import { boxesOf } from '../layout/extents';
import { freezeMap } from '../model/freeze';
import type { BarrierId, ElementId, FrameId, NodeId, PlaneId } from '../model/ids';
import { placeAtEnd, type Barrier, type Conduit } from '../model/links';
import { framesOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { areaOf, frameOf } from '../model/real-world';
import { shownEnds } from '../rules/secrets';
import { shownToPlayers, type Shown } from '../rules/shown-to-players';
import { closeGaps } from './close-gaps';
import { shownInPlay } from './discovered';
import { inPlane } from './in-plane';
import type {
  PlayerBarrier,
  PlayerCaption,
  PlayerConduitEnd,
  PlayerFrame,
  PlayerNode,
  PlayerView,
} from './player-view-types';
import { withTextForPlayers } from './players-text';
import { stackOf } from './view-parts';

export interface PlayerViewOptions {
  plane?: PlaneId | undefined;
  /** In play: the frames seen, and the hidden things found. Otherwise all that is not secret shows. */
  discovered?: ReadonlySet<ElementId> | undefined;
  /** The barriers known to be locked. Any other lock looks closed. */
  knownLocks?: ReadonlySet<BarrierId> | undefined;
  /** The names of the characters in each frame. */
  party?: ReadonlyMap<FrameId, readonly string[]> | undefined;
}

/** The view's own id for each node and frame that it has. */
interface FreshIds {
  nodes: Map<NodeId | undefined, NodeId>;
  frames: Map<FrameId | undefined, FrameId>;
}

const CAPTION_LINE = 32;

/** Orders things by what players see of them, so that the order in which they were made tells nothing. */
function numbered<T, K extends string>(kind: K, things: T[]): (T & { id: `${K}_${string}` })[] {
  return things
    .map((thing) => ({
      thing,
      key: JSON.stringify(thing).replace(/\d+/g, (digits) => digits.padStart(6, '0')),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ thing }, index) => ({ id: `${kind}_${index + 1}` as const, ...thing }));
}

function barrierFor(
  barrier: Barrier,
  from: FrameId,
  to: FrameId,
  knownLocked: boolean,
): Omit<PlayerBarrier, 'id'> {
  const state = barrier.state === 'locked' && !knownLocked ? 'closed' : barrier.state;
  return { from, to, state, oneWay: barrier.oneWay, transparent: barrier.transparent };
}

function endsFor(conduit: Conduit, ids: FreshIds, found: boolean): PlayerConduitEnd[] {
  const apparent = shownEnds(
    found ? { ...conduit, ends: conduit.ends.map((end) => ({ ...end, hidden: false })) } : conduit,
  );
  const ends = apparent.map((end): PlayerConduitEnd => ({
    frame: ids.frames.get(end.frame),
    node: ids.nodes.get(end.node),
    flow: end.flow,
  }));
  const known = ends.filter((end) => placeAtEnd(end));
  if (known.length === 0) return [];
  // How many ends lie beyond, and where, cannot be seen by looking.
  const unknown = ends.find((end) => !end.frame && !end.node);
  const flow = known.every((end) => end.flow === 'arrival')
    ? 'departure'
    : known.every((end) => end.flow === 'departure')
      ? 'arrival'
      : 'both';
  return unknown || known.length === 1
    ? [...known, { frame: undefined, node: undefined, flow }]
    : known;
}

/** Captions stand under what they belong to, since the frames they stood beside have closed up. */
function captionsFor(
  map: AtlasMap,
  ids: FreshIds,
  nodes: PlayerNode[],
  frames: PlayerFrame[],
): PlayerCaption[] {
  const captions = Object.values(map.captions).filter(
    ({ forPlayers, node }) => forPlayers && (!node || ids.nodes.has(node)),
  );
  if (captions.length === 0) return [];
  const boxes = boxesOf([...nodes, ...frames]);
  const origins = new Map(nodes.map(({ id, position }) => [id, position]));
  const whole = union(boxes.values()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const lines = new Map<NodeId | undefined, number>();
  return captions.map(({ text, size, node: mapNode }, index) => {
    const node = ids.nodes.get(mapNode);
    const box = (node && boxes.get(node)) ?? whole;
    const origin = (node && origins.get(node)) ?? { x: 0, y: 0 };
    const line = (lines.get(node) ?? (node ? 0 : 2)) + 1;
    lines.set(node, line);
    const position = {
      x: box.x + box.width / 2 - origin.x,
      y: box.y + box.height + line * CAPTION_LINE - origin.y,
    };
    return { id: `caption_${index + 1}`, node, text, size, position };
  });
}

function placesFor(
  map: AtlasMap,
  shown: Shown,
  options: PlayerViewOptions,
): { ids: FreshIds; nodes: PlayerNode[]; frames: PlayerFrame[] } {
  const mapNodes = nodesInOrder(map).filter(({ id }) => shown.has(id));
  const framesByNode = [...mapNodes.map(({ id }) => id), undefined].map((node) =>
    framesOf(map, node).filter(({ id }) => shown.has(id)),
  );
  const ids: FreshIds = {
    nodes: new Map(mapNodes.map(({ id }, index) => [id, `node_${index + 1}`])),
    frames: new Map(framesByNode.flat().map(({ id }, index) => [id, `frame_${index + 1}`])),
  };
  const nodes = mapNodes.map((node, index): PlayerNode => ({
    id: `node_${index + 1}`,
    name: node.name,
    position: node.position,
    readAloud: node.readAloud,
    environment: node.looks.find(({ plane }) => plane === options.plane)?.scenery ?? '',
    real: node.real,
    ancientLayer: node.ancientLayer,
    shore: node.shore,
    colour: node.colour,
  }));
  let made = 0;
  const frames = framesByNode.flatMap((inNode) =>
    inNode.map((frame, index): PlayerFrame => ({
      id: `frame_${++made}`,
      node: ids.nodes.get(frame.node),
      parent: ids.frames.get(frame.parent),
      number: index + 1,
      name: frame.name,
      position: frame.position,
      entry: frame.entry,
      transparent: frame.transparent,
      stack: stackOf(frame),
      readAloud: frame.readAloud,
      environment: frame.environment,
      party: [...(options.party?.get(frame.id) ?? [])],
      emblem: frame.emblem,
      size: frame.size,
      shape: frame.shape,
      colour: frame.colour,
    })),
  );
  closeGaps([...nodes, ...frames]);
  return { ids, nodes, frames };
}

/** Builds, field by field, all that players may know. Nothing secret can change the result. */
export function playerView(gmMap: AtlasMap, options: PlayerViewOptions = {}): PlayerView {
  const map = inPlane(freezeMap(gmMap), options.plane);
  const shown = options.discovered ? shownInPlay(map, options.discovered) : shownToPlayers(map);
  const { ids, nodes, frames } = placesFor(map, shown, options);
  const isShown = ({ id }: { id: ElementId }): boolean => shown.has(id);

  const barriers: Omit<PlayerBarrier, 'id'>[] = [];
  const doors: { frame: FrameId }[] = [];
  for (const barrier of Object.values(map.barriers).filter(isShown)) {
    const [from, to] = [ids.frames.get(barrier.from), ids.frames.get(barrier.to)];
    const near = from ?? to;
    if (from && to)
      barriers.push(barrierFor(barrier, from, to, options.knownLocks?.has(barrier.id) ?? false));
    else if (near && barrier.state !== 'wall') doors.push({ frame: near });
  }
  const conduits = Object.values(map.conduits)
    .filter(isShown)
    .map((conduit) => ({
      ends: endsFor(conduit, ids, options.discovered?.has(conduit.id) ?? false),
    }))
    .filter(({ ends }) => ends.length > 0);
  const vertices = Object.values(map.vertices)
    .filter(isShown)
    .flatMap((vertice) => {
      const { name, direction } = vertice;
      const frame = ids.frames.get(frameOf(map, vertice));
      const standsIn = ids.frames.get(areaOf(map, vertice));
      return frame || standsIn ? [{ frame, standsIn, name, direction }] : [];
    });

  const arrivals = new Set([
    ...conduits.flatMap(({ ends }) =>
      ends.filter(({ flow }) => flow !== 'departure').map(({ frame }) => frame),
    ),
    ...vertices.filter(({ direction }) => direction !== 'out').map(({ frame }) => frame),
  ]);
  for (const frame of frames) frame.entry ||= arrivals.has(frame.id);

  const view: PlayerView = {
    audience: 'players',
    title: map.title,
    readAloud: map.readAloud,
    nodes,
    frames,
    barriers: numbered('barrier', barriers),
    doors: numbered('barrier', doors).map((door, index) => ({
      ...door,
      id: `barrier_${barriers.length + index + 1}`,
    })),
    conduits: numbered('conduit', conduits),
    vertices: numbered('vertice', vertices),
    captions: captionsFor(map, ids, nodes, frames),
    pictures: {},
  };
  return withTextForPlayers(
    view,
    gmMap,
    new Map<ElementId | undefined, ElementId>([...ids.nodes, ...ids.frames]),
  );
}

/** The ids that `playerView` gives these nodes and frames. Those that players cannot see have none. */
export function idsForPlayers(gmMap: AtlasMap, chosen: readonly ElementId[]): ElementId[] {
  const map = freezeMap(gmMap);
  const { nodes, frames } = placesFor(map, shownToPlayers(map), {}).ids;
  const fresh = new Map<ElementId | undefined, ElementId>([...nodes, ...frames]);
  return chosen.flatMap((id) => fresh.get(id) ?? []);
}

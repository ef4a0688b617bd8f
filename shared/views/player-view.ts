import { groupBy } from '../base/group-by';
import { union } from '../geometry/boxes';
import { minus } from '../geometry/points';
import { boxesOf, worldPosition } from '../layout/extents';
import { freezeMap } from '../model/freeze';
import { isIdOf, type ElementId, type FrameId, type NodeId, type PlaneId } from '../model/ids';
import { ancestorsOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { areaOf, frameOf } from '../model/real-world';
import { closeGaps } from './close-gaps';
import { sightedInPlay } from './discovered';
import { inPlane } from './in-plane';
import { isKeptFromPlayers, isUnmet } from './kept-from-players';
import { numbersKnown, type Knowledge } from './knowledge';
import type {
  Passage,
  PlayerCaption,
  PlayerConduitEnd,
  PlayerFrame,
  PlayerNode,
  PlayerView,
} from './player-view-types';
import { picturesForPlayers, picturesMet } from './players-pictures';
import { passageWording, withTextForPlayers, type Secrecy } from './players-text';
import { idsIn, sightedOnHandout, type Sighted } from './sighted';
import { stackOf } from './view-parts';

/** With nothing `discovered` it is not in play, and all that is not secret shows. */
export interface PlayerViewOptions extends Partial<Knowledge> {
  plane?: PlaneId | undefined;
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

function endsFor(
  { ends, leadsOn }: Sighted['conduits'][number],
  ids: FreshIds,
): PlayerConduitEnd[] {
  const known = ends.map(({ place, flow }) =>
    isIdOf('frames', place)
      ? { frame: ids.frames.get(place), node: undefined, flow }
      : { frame: undefined, node: ids.nodes.get(place), flow },
  );
  const flow = known.every((end) => end.flow === 'arrival')
    ? 'departure'
    : known.every((end) => end.flow === 'departure')
      ? 'arrival'
      : 'both';
  return leadsOn ? [...known, { frame: undefined, node: undefined, flow }] : known;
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

/** In play a frame keeps its number, and its id with it. On a handout each node counts from 1. */
function placesFor(
  map: AtlasMap,
  { nodes: mapNodes, frames: mapFrames }: Sighted,
  options: PlayerViewOptions,
  numbers?: ReadonlyMap<FrameId, number>,
): { ids: FreshIds; nodes: PlayerNode[]; frames: PlayerFrame[] } {
  const inNodes = groupBy(mapFrames, ({ node }) => [node]);
  const listed = [...mapNodes.map(({ id }) => id), undefined]
    .flatMap((node) => (inNodes.get(node) ?? []).map((frame, index) => ({ frame, index })))
    .map(({ frame, index }, made) => ({
      frame,
      id: `frame_${numbers?.get(frame.id) ?? made + 1}` as const,
      number: numbers?.get(frame.id) ?? index + 1,
    }));
  const ids: FreshIds = {
    nodes: new Map(mapNodes.map(({ id }, index) => [id, `node_${index + 1}`])),
    frames: new Map(listed.map(({ frame, id }) => [frame.id, id])),
  };
  const nodes = mapNodes.map((node, index): PlayerNode => ({
    id: `node_${index + 1}`,
    name: node.name,
    position: node.position,
    readAloud: node.readAloud,
    environment: node.looks.find(({ plane }) => plane === options.plane)?.scenery ?? '',
    real: node.real,
    ancientLayer: node.ancientLayer,
    ...(options.party?.has(node.id) && { party: [...(options.party.get(node.id) ?? [])] }),
    shore: node.shore,
    colour: node.colour,
  }));
  const frames = listed.map(({ frame, id, number }): PlayerFrame => {
    // Until they have seen the frame that it is nested in, it stands in the next one out.
    const parent = ancestorsOf(map, frame).find((outer) => ids.frames.has(outer.id))?.id;
    return {
      id,
      node: ids.nodes.get(frame.node),
      parent: ids.frames.get(parent),
      number,
      name: frame.name,
      position:
        parent === frame.parent
          ? frame.position
          : minus(worldPosition(map, frame.id), worldPosition(map, parent ?? frame.node)),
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
    };
  });
  closeGaps([...nodes, ...frames]);
  return { ids, nodes, frames };
}

function sightOf(
  map: AtlasMap,
  options: PlayerViewOptions,
): { sighted: Sighted; numbers?: Map<FrameId, number> } {
  const { discovered } = options;
  if (!discovered) return { sighted: sightedOnHandout(map) };
  const numbers = numbersKnown({ ...options, discovered });
  return { sighted: sightedInPlay(map, { ...options, discovered, numbers }), numbers };
}

function secrecyOf(map: AtlasMap, sighted: Sighted, options: PlayerViewOptions): Secrecy {
  const { discovered, designed } = options;
  if (!discovered)
    return { isKept: (id) => isKeptFromPlayers(map, id), pictures: picturesForPlayers(map) };
  const met = new Set([...discovered, ...idsIn(sighted)]);
  const isKept = (id: ElementId): boolean => isUnmet(map, met, id);
  return { isKept, pictures: picturesMet(map, isKept), designed };
}

/** Builds, field by field, all that players may know. Nothing secret can change the result. */
export function playerView(gmMap: AtlasMap, options: PlayerViewOptions = {}): PlayerView {
  const map = inPlane(freezeMap(gmMap), options.plane);
  const { sighted, numbers } = sightOf(map, options);
  const { ids, nodes, frames } = placesFor(map, sighted, options, numbers);

  const barriers = sighted.barriers.flatMap(({ state, oneWay, transparent, ...ends }) => {
    const [from, to] = [ids.frames.get(ends.from), ids.frames.get(ends.to)];
    return from && to ? [{ from, to, state, oneWay, transparent }] : [];
  });
  const doors = sighted.doors.flatMap(({ state, transparent, ...door }) => {
    const frame = ids.frames.get(door.frame);
    return frame ? [{ frame, state, transparent }] : [];
  });
  const conduits = sighted.conduits.map((conduit) => ({ ends: endsFor(conduit, ids) }));
  const vertices = sighted.vertices.flatMap((vertice) => {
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
    secrecyOf(gmMap, sighted, options),
  );
}

/** A passage that the GM chooses to show. It may name what they have yet to find, but no secret. */
export function passageForPlayers(map: AtlasMap, text: string, known: Knowledge): Passage {
  const met = new Set([...known.discovered, ...idsIn(sightOf(map, known).sighted)]);
  const isKept = (id: ElementId): boolean => isUnmet(map, met, id) && isKeptFromPlayers(map, id);
  return passageWording(map, text, { isKept, designed: known.designed });
}

/** The ids that `playerView` gives these nodes and frames. Those that players cannot see have none. */
export function idsForPlayers(gmMap: AtlasMap, chosen: readonly ElementId[]): ElementId[] {
  const map = freezeMap(gmMap);
  const { nodes, frames } = placesFor(map, sightedOnHandout(map), {}).ids;
  const fresh = new Map<ElementId | undefined, ElementId>([...nodes, ...frames]);
  return chosen.flatMap((id) => fresh.get(id) ?? []);
}

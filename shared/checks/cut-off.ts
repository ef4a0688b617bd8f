import type { Analysis } from '../analysis/analysis';
import { ahead, behind, frameIdsOf, type Place } from '../analysis/graph';
import { isOrdinaryFrame } from '../analysis/reach';
import { clusters, spread } from '../analysis/walks';
import { groupBy } from '../base/group-by';
import { memoise } from '../base/memoise';
import { addBarrier } from '../edits/connect';
import type { Edit } from '../edits/edit';
import { updateElements } from '../edits/update';
import type { FrameId } from '../model/ids';
import type { Barrier, Conduit } from '../model/links';
import { allOf } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { isReal } from '../model/real-world';
import { isForced } from '../rules/ways/way';
import { quoted, quotedList } from '../rules/wording';
import type { Finding } from './check';
import { labelled, makeTwoWay, markWay } from './fixes';
import { nodesWithoutEntry } from './no-entry';

/** Frames that no start reaches and that hang together, so that one new link might mend them all. */
export interface Wing {
  frames: FrameId[];
  goals: FrameId[];
  /** Such as ` A wall is in the way.`, or nothing. */
  why: string;
  fix: Edit | undefined;
  followsFrom: Finding['followsFrom'];
}

type Obstacle = [why: string, fix: Edit | undefined];

/** The links between what is reached and what is not, by their frame that is not. */
interface Border {
  isReached: (id?: FrameId) => boolean;
  barriers: Map<FrameId, Barrier[]>;
  conduits: Map<FrameId, Conduit[]>;
}

function borderOf(map: AtlasMap, { reached }: Analysis): Border {
  const reachedFrames = new Set<FrameId | undefined>(frameIdsOf(reached));
  const isReached = (id?: FrameId): boolean => reachedFrames.has(id);
  const barriers = groupBy(allOf(map, 'barriers'), ({ from, to, rumoured }) =>
    rumoured || isReached(from) === isReached(to) ? [] : [isReached(from) ? to : from],
  );
  const conduits = groupBy(allOf(map, 'conduits'), ({ ends, rumoured }) =>
    rumoured || !ends.some(({ frame }) => isReached(frame))
      ? []
      : ends.flatMap(({ frame }) => (frame && !isReached(frame) ? [frame] : [])),
  );
  return { isReached, barriers, conduits };
}

function obstacleAt(
  map: AtlasMap,
  { id, parent }: Frame,
  { isReached, barriers, conduits }: Border,
): Obstacle | undefined {
  const barrier = barriers.get(id)?.[0];
  const way = isReal(map, id) ? 'way' : 'barrier';
  if (barrier) {
    const near = barrier.from === id ? barrier.to : barrier.from;
    const from = quoted(map, near);
    const twoWay = barrier.to === near && makeTwoWay(map, barrier.id);
    if (twoWay) return [`The ${way} to ${from} is one-way.`, twoWay];
    if (barrier.state === 'destroyed') {
      const rebuild = labelled(`Build a new ${way}`, addBarrier(near, id));
      return [`The ${way} from ${from} is destroyed.`, rebuild];
    }
    const pierce = updateElements([barrier.id], `Make the wall a ${way}`, (wall) => {
      (wall.to === near ? (wall.back ?? wall) : wall).state = 'closed';
    });
    return [`There is no way through from ${from}.`, pierce];
  }
  for (const conduit of conduits.get(id) ?? []) {
    const near = conduit.ends.find((end) => isReached(end.frame))?.frame;
    if (near && conduit.destroyed) {
      const restore = updateElements([conduit.id], 'Restore the conduit', (draft) => {
        draft.destroyed = false;
      });
      return [`The conduit from ${quoted(map, near)} is destroyed.`, restore];
    }
    const twoWay = makeTwoWay(map, conduit.id);
    if (near && twoWay) return [`The conduit to ${quoted(map, near)} is one-way.`, twoWay];
  }
  if (!parent || !isReached(parent)) return undefined;
  const link = labelled(`Add a ${way} from ${quoted(map, parent)}`, addBarrier(parent, id));
  return [`No ${way} leads in from ${quoted(map, parent)}.`, link];
}

/** Frames with no link of their own that only hold frames which are reached, as a grid its cells. */
function mereContainers({ graph, reached }: Analysis): Set<Place> {
  const parentOf = ({ frame }: Place): Place[] => {
    const parent = frame?.parent && graph.placeOf.get(frame.parent);
    const isBare = parent && parent.entrances.length === 0 && !parent.frame?.goal;
    return isBare && parent.exits.every(({ way }) => isForced(way)) ? [parent] : [];
  };
  return spread([...reached].filter(({ frame }) => frame?.parent).flatMap(parentOf), parentOf);
}

const groupsOf = memoise((analysis: Analysis): Place[][] => {
  const { graph, reached } = analysis;
  const containers = mereContainers(analysis);
  const missed = graph.places.filter(
    (place) => !reached.has(place) && !containers.has(place) && place !== graph.outside,
  );
  // All the frames of a node that nobody gets into have that one cause, linked or not.
  const unvisited = groupBy(missed, ({ frame }) => (frame?.node ? [frame.node] : []));
  for (const { frame } of reached) if (frame?.node) unvisited.delete(frame.node);
  const tiedTo = new Array<Place[] | undefined>(graph.places.length);
  for (const [node, frames] of unvisited) {
    const hub = graph.placeOf.get(node);
    if (!hub) continue;
    tiedTo[hub.index] = frames;
    for (const { index } of frames) tiedTo[index] = [hub];
  }
  return clusters(missed, (place) => ahead(place).concat(behind(place), tiedTo[place.index] ?? []));
});

/** None on a map with no way in, where that is the one thing to say. */
export function* wingsOf(map: AtlasMap, analysis: Analysis, withGoal: boolean): Generator<Wing> {
  const { graph, reached } = analysis;
  const isMissed = (place: Place): boolean =>
    (!withGoal || !!place.frame?.goal) && !reached.has(place) && isOrdinaryFrame(map, place);
  if (graph.origin.exits.length === 0 || !graph.places.some(isMissed)) return;
  const border = borderOf(map, analysis);
  const lackEntry = nodesWithoutEntry(map);

  for (const group of groupsOf(analysis)) {
    // Most groups are a lone node, which is no place to stand.
    if (!group.some(({ frame }) => frame)) continue;
    const places = group.filter((place) => isOrdinaryFrame(map, place));
    const frames = frameIdsOf(places.sort((a, b) => a.index - b.index));
    const goals = frameIdsOf(places.filter((place) => place.frame?.goal));
    if (frames.length === 0 || goals.length > 0 !== withGoal) continue;
    let obstacle: Obstacle | undefined;
    for (const { frame } of places) obstacle ??= frame && obstacleAt(map, frame, border);
    const nodes = [...new Set(places.map((place) => place.frame?.node))];
    const [node] = nodes;
    const sealed = nodes.flatMap((id) => (id && map.nodes[id]?.sealed ? [id] : []));
    const why = obstacle?.[0] ?? (sealed.length > 0 && `${quotedList(map, sealed)} is sealed.`);
    const unentered = node && nodes.length === 1 && lackEntry.has(node);
    yield {
      frames,
      goals,
      why: why ? ` ${why}` : '',
      fix: obstacle?.[1] ?? markWay(map, frames, 'wayIn'),
      followsFrom: unentered ? { rule: 'no-entry', subject: node } : undefined,
    };
  }
}

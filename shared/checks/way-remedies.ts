import type { Analysis } from '../analysis/analysis';
import { ahead, behind, firstInside, idOfPlace, type Place } from '../analysis/graph';
import { zonesBefore, zonesBeyond, type Puzzle, type Zone } from '../analysis/proof/puzzle';
import type { Stop } from '../analysis/proof/stop';
import { spread } from '../analysis/walks';
import { addFrame } from '../edits/add';
import { addConduit, connectFrames } from '../edits/connect';
import type { Edit } from '../edits/edit';
import type { FrameId } from '../model/ids';
import { datasphereNodes } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { quoted } from '../rules/wording';
import { wingsOf } from './cut-off';
import { addVerticeTo, labelled, makeTwoWay, type Remedies } from './fixes';
import { waysIn } from './no-way-in';
import { waysBack } from './stranded';

// What might be done for a party that no lock or test stops, but the lack of a way.

function join(map: AtlasMap, from: Place | undefined, to: Place | undefined): Edit | undefined {
  const [near, far] = [from && idOfPlace(from), to && idOfPlace(to)];
  if (!near || !far) return undefined;
  const edit =
    from?.frame && to?.frame ? connectFrames(from.frame.id, to.frame.id) : addConduit(near, far);
  return labelled(`Join ${quoted(map, near)} to ${quoted(map, far)}`, edit);
}

/** By a party's own moves, which a discriminator makes fewer than the passages drawn. */
function within({ zoneOf }: Puzzle, zones: Set<Zone>, places: Iterable<Place>): Place[] {
  return [...places].filter((place) => !idOfPlace(place) || zones.has(zoneOf(place)));
}

/** Nearest first. */
function leadingTo(puzzle: Puzzle, place: Place | undefined): Place[] {
  return place ? within(puzzle, zonesBefore(puzzle, place), spread([place], behind)) : [];
}

function beyond(puzzle: Puzzle, place: Place): Place[] {
  return within(puzzle, zonesBeyond(puzzle, place), spread([place], ahead));
}

function forNoWayIn(map: AtlasMap, { graph, reached }: Analysis): Remedies {
  const frame = firstInside(map, graph);
  const area = [...reached].find(({ frame }) => frame);
  const gentle = [...waysIn(map, graph)];
  if (frame?.frame)
    return {
      gentle: [join(map, area, frame), ...gentle],
      blunt: addVerticeTo(map, frame.frame.id),
    };
  const node = datasphereNodes(map).find(({ rumoured }) => !rumoured);
  const blunt =
    node &&
    labelled(`Add an entry frame to ${quoted(map, node.id)}`, addFrame(node.id, { entry: true }));
  return { gentle, blunt };
}

function forCutOff(puzzle: Puzzle, analysis: Analysis, goal: FrameId): Remedies {
  const { map, graph } = puzzle;
  const wing = [...wingsOf(map, analysis, true)].find(({ goals }) => goals.includes(goal));
  // The new link goes to the wing's first frame, so that the rest is still played as drawn.
  const [door] = leadingTo(puzzle, graph.placeOf.get(goal))
    .filter(({ frame }) => frame)
    .sort((a, b) => a.index - b.index);
  const doorsteps = beyond(puzzle, graph.origin).filter(({ frame }) => frame);
  const fitness = (place: Place): number =>
    4 * Number(!analysis.stranded.has(place)) +
    2 * Number(place.frame?.node === door?.frame?.node) +
    Number(isReal(map, place.frame?.id) === isReal(map, goal));
  const near = doorsteps.reduce<Place | undefined>(
    (best, place) => (best && fitness(best) > fitness(place) ? best : place),
    undefined,
  );
  return { gentle: [wing?.fix], blunt: join(map, near, door) ?? addVerticeTo(map, goal) };
}

function forStranded(puzzle: Puzzle, analysis: Analysis, place: Place): Remedies {
  const { map, graph } = puzzle;
  const reached = new Set(beyond(puzzle, graph.origin));
  const leadsHome = new Set(leadingTo(puzzle, graph.outside));
  const isSafe = (each: Place): boolean => !!each.frame && leadsHome.has(each) && reached.has(each);
  const before = leadingTo(puzzle, place);
  const safe = before.find(isSafe) ?? graph.places.find(isSafe);
  const lostBefore = before.filter((each) => reached.has(each) && !leadsHome.has(each));
  const traps = [beyond(puzzle, place), lostBefore.reverse()];
  return {
    gentle: traps.flatMap((trap) => [...waysBack(map, analysis, trap)].slice(0, 3)),
    blunt: join(map, place, safe) ?? (place.frame && addVerticeTo(map, place.frame.id)),
  };
}

function forEitherOr(puzzle: Puzzle, goals: readonly FrameId[]): Remedies {
  const { map, graph } = puzzle;
  const places = goals.map((goal) => graph.placeOf.get(goal));
  // The one-way links nearest before each goal.
  const gentle = places.flatMap((place) => {
    const entrances = leadingTo(puzzle, place).flatMap((each) => each.entrances);
    const links = new Set(entrances.map(({ via }) => via));
    return [...links].flatMap((via) => makeTwoWay(map, via) ?? []).slice(0, 2);
  });
  return { gentle, blunt: join(map, places[0], places[1]) };
}

export function remediesForWays(
  puzzle: Puzzle,
  analysis: Analysis,
  stop: Exclude<Stop, { kind: 'lock' | 'trial' }>,
): Remedies {
  switch (stop.kind) {
    case 'no-way-in':
      return forNoWayIn(puzzle.map, analysis);
    case 'cut-off':
      return forCutOff(puzzle, analysis, stop.goal);
    case 'stranded':
      return forStranded(puzzle, analysis, stop.place);
    case 'either-or':
      return forEitherOr(puzzle, stop.goals);
  }
}

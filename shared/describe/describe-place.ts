import type { Item, Key, Occupant } from '../model/contents';
import { isA, isIdOf, type FrameId, type OccupantId, type PlaceId } from '../model/ids';
import { directionFrom, framesOfCrossing, isUnexplored } from '../model/links';
import {
  allOf,
  captionsOf,
  itemsWith,
  keysWith,
  occupantsIn,
  rankOf,
  verticesIn,
} from '../model/lookup';
import { findElement, type AtlasMap, type MapElement } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { letsArrive, letsDepart } from '../rules/transit';
import { endPassed, placeAtStop } from '../rules/ways/way';
import { waysFrom, type WayOn } from '../rules/ways/ways';
import type { Subject } from '../views/subject';
import { barrierFacts, crossingFacts } from './barrier-facts';
import { conduitFacts, endFacts, endPhrase } from './conduit-facts';
import { describeAdventure, describeElement, thingFacts } from './describe';
import { keeping, type Description, type Fact, type FactGroup, type Phrase } from './fact';
import { detail, listed, mentionOf } from './stating';
import { verticeFacts } from './vertice-facts';

const MOST_ENDS_NAMED = 12;

function routePhrase(map: AtlasMap, { way, onward }: WayOn, here: PlaceId): Phrase {
  const departs = endPassed(map, way)?.flow !== 'arrival';
  const far = onward
    .flatMap((out) => endPassed(map, out) ?? [])
    .filter(departs ? letsArrive : letsDepart);
  const named = far.slice(0, MOST_ENDS_NAMED).map((end) => endPhrase(map, end, here));
  if (far.length > MOST_ENDS_NAMED) named.push([`${far.length - MOST_ENDS_NAMED} more`]);
  return [
    `Conduit ${departs ? 'to' : 'from'} `,
    ...(far.length > 0 ? listed(named, '; or ') : ['nowhere']),
  ];
}

/** A link as it is met from one place. A crowd or a walk overland has no link to tell of. */
export function describeWayOn(map: AtlasMap, wayOn: WayOn): Description | undefined {
  const { way, onward } = wayOn;
  const [link, here, end] = [findElement(map, way.via), placeAtStop(way.from), endPassed(map, way)];
  if (!here || !isA(link, 'barriers', 'conduits', 'vertices')) return undefined;
  if (isA(link, 'vertices'))
    return {
      ...describeElement(map, link),
      facts: thingFacts(map, link, verticeFacts(map, link, here)),
    };
  const told = (title: Phrase, own: Fact[], sides: FactGroup[] = []): Description => ({
    id: link.id,
    title,
    facts: thingFacts(map, link, [...detail('Name', link.name), ...own]),
    sides,
  });
  if (isA(link, 'barriers')) {
    const direction = directionFrom(link, here);
    const [, far] = framesOfCrossing(link, direction);
    return told(
      [mentionOf(map, far, here)],
      [...crossingFacts(map, link, direction), ...barrierFacts(link)],
    );
  }
  // An end with no place is met nowhere else.
  const unexplored = onward.flatMap((out) => endPassed(map, out) ?? []).filter(isUnexplored);
  const sides = unexplored.map((far) => ({
    title: 'At the far end',
    facts: endFacts(map, link, far),
  }));
  return told(
    routePhrase(map, wayOn, here),
    [...conduitFacts(map, link, here), ...(end ? endFacts(map, link, end) : [])],
    sides.filter(({ facts }) => facts.length > 0),
  );
}

/** The creatures in a place with what they carry, and what lies there. With no place, what is off the map. */
export function contentsOf(map: AtlasMap, place: PlaceId | undefined): (Occupant | Key | Item)[] {
  const lyingWith = (holder: FrameId | OccupantId | undefined): (Key | Item)[] => [
    ...keysWith(map, holder),
    ...itemsWith(map, holder),
  ];
  return [
    ...occupantsIn(map, place).flatMap((occupant) => [occupant, ...lyingWith(occupant.id)]),
    ...(place && isIdOf('nodes', place) ? [] : lyingWith(place)),
  ];
}

/** A node, a frame or the adventure, with all that is told under it. Between them these hold every element. */
export interface PlaceDescription {
  own: Description;
  contents: Description[];
  exits: Description[];
}

function notesAt(map: AtlasMap, place: PlaceId | undefined): readonly MapElement[] {
  if (place) return isIdOf('nodes', place) ? captionsOf(map, place) : [];
  return [
    ...verticesIn(map, undefined),
    ...captionsOf(map, undefined),
    ...allOf(map, 'planes'),
    ...allOf(map, 'waivers'),
  ];
}

/** With no place, the adventure itself. Players are told only the facts that are for them. */
export function describePlace(
  { map, forGm }: Subject,
  place: Frame | MapNode | undefined,
): PlaceDescription {
  const told = (description: Description): Description =>
    forGm ? description : keeping(description, ({ forPlayers }) => forPlayers);
  const farRank = ({ way }: WayOn): number => {
    const far = isIdOf('frames', way.to) && map.frames[way.to];
    return far ? rankOf(far) : Number.MAX_SAFE_INTEGER;
  };
  const ways = place ? waysFrom(map, place.id).sort((a, b) => farRank(a) - farRank(b)) : [];
  const within = [...contentsOf(map, place?.id), ...notesAt(map, place?.id)];
  return {
    own: told(place ? describeElement(map, place) : describeAdventure(map)),
    contents: within.map((element) => told(describeElement(map, element))),
    exits: ways.flatMap((wayOn) => describeWayOn(map, wayOn) ?? []).map(told),
  };
}

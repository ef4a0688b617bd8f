import { idsOf, isIdOf, type FrameId, type PlaceId } from '../model/ids';
import type { PlayFact } from '../model/log';
import type { Crossing } from '../views/knowledge';

/** How the party came to know the map. It reads only the log, so no edit of the design changes it. */
export interface Trail {
  /** In order of discovery. One that is deleted or forgotten keeps its number. */
  numbers: Map<FrameId, number>;
  /** Each only once. */
  crossings: Map<string, Crossing>;
  /** The frames that the GM put on their map before anyone went there. */
  charted: Set<FrameId>;
}

type Party = ReadonlyMap<number, { place?: PlaceId }>;

export function trailOf(other?: Trail): Trail {
  return {
    numbers: new Map(other?.numbers),
    crossings: new Map(other?.crossings),
    charted: new Set(other?.charted),
  };
}

function number({ numbers }: Trail, place: PlaceId | undefined): void {
  if (place && isIdOf('frames', place) && !numbers.has(place)) numbers.set(place, numbers.size + 1);
}

function cross({ crossings }: Trail, crossing: Crossing): void {
  if (crossing.from !== crossing.to) crossings.set(Object.values(crossing).join(), crossing);
}

/** Changes `trail` in place, by a fact that has yet to be applied to the party. */
export function extendTrail(trail: Trail, party: Party, fact: PlayFact): void {
  // Someone whose frame went from under them has been put in another, with no fact to say so.
  for (const { place } of party.values()) number(trail, place);
  if (fact.kind === 'move') {
    const { who, to, by } = fact;
    number(trail, to);
    if (by !== 'appearing')
      for (const id of who) cross(trail, { from: party.get(id)?.place, to, by });
  } else if (fact.kind === 'depart' && fact.as === 'realscribed') {
    cross(trail, { from: party.get(fact.who)?.place, to: undefined, by: undefined });
  } else if (fact.kind === 'seen') {
    for (const id of idsOf('frames', fact.ids)) {
      if (fact.forgotten) trail.charted.delete(id);
      else {
        trail.charted.add(id);
        number(trail, id);
      }
    }
  }
}

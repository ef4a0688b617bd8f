import type { OccupantId } from '../../model/ids';
import type { NewFact } from '../../model/log';
import { findElement } from '../../model/map';
import { combatant } from '../casualties';
import { emptying } from '../changes/emptied';
import type { PlayState } from '../state';

/** Health is held for so many of a group that format 1 felled in one blow. */
const MOST_UPHELD = 1000;

/** The creatures of a group that a blow may have reached. */
export function struckOf({ casualties }: PlayState, id: OccupantId): number[] {
  const { fallen = 0, left } = casualties.get(id) ?? {};
  const spilled = Array.from({ length: Math.min(fallen, MOST_UPHELD) }, (_, index) => index + 1);
  return [...spilled, ...(left?.keys() ?? [])];
}

/** Format 1 logged the points of a blow, and so whom it felled depends on their level. */
function lives(before: PlayState, after: PlayState): NewFact[] {
  return [...before.casualties.keys()].flatMap((occupant) => {
    const count = Math.min(
      ...[before, after].map(({ map }) => map.occupants[occupant]?.count ?? 0),
    );
    const struck = new Set([...struckOf(before, occupant), ...struckOf(after, occupant)]);
    return [...struck].flatMap((member): NewFact[] => {
      const { left } = combatant(before, { occupant, member });
      const isAlike = left > 0 === combatant(after, { occupant, member }).left > 0;
      return isAlike || member > count ? [] : [{ kind: 'wound', occupant, member, left }];
    });
  });
}

/** Format 1 logged the frames of a collapse, and not that their node went with them. */
function nodes(before: PlayState, after: PlayState): NewFact[] {
  const emptied = Object.values(before.prepared.nodes)
    .filter(({ id }) => !before.map.nodes[id] && after.map.nodes[id])
    .map(({ id }) => emptying(before, id))
    .filter(({ node, frames }) => frames.every((id) => after.map.frames[id]?.node !== node));
  if (emptied.length === 0) return [];
  const changes = [{ kind: 'delete' as const, frames: [], emptied }];
  return [{ kind: 'effect', effect: { id: after.lastSerial + 1, changes } }];
}

/** Whoever was put out of a frame that ended was left in its nearest neighbour of the day. */
function places(before: PlayState, after: PlayState): NewFact[] {
  return [...before.party.values()].flatMap(({ id, place }): NewFact[] =>
    place && place !== after.party.get(id)?.place && findElement(after.map, place)
      ? [{ kind: 'move', who: [id], to: place }]
      : [],
  );
}

/** The facts that keep an outcome as it was, where the same log now leads to another. */
export function upholding(before: PlayState, after: PlayState): NewFact[] {
  return [lives, places, nodes].flatMap((facts) => facts(before, after));
}

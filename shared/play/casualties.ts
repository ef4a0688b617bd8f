import type { OccupantId } from '../model/ids';
import { nameOf } from '../model/map';
import type { Member } from '../model/play/fight';
import { occupantNumbers } from '../rules/contents';
import type { Casualties, PlayState } from './state';

const UNHURT: Casualties = { fallen: 0, left: new Map() };

/** Of a larger group, only so many unhurt creatures are listed at a time. */
const UNHURT_LISTED = 12;

/** One creature, as it stands. */
export interface Combatant extends Member {
  name: string;
  left: number;
  full: number;
}

function fullHealth({ map }: PlayState, id: OccupantId): number {
  const occupant = map.occupants[id];
  // Only a blow defeats a creature, so one of no health is still standing.
  return occupant ? Math.max(1, occupantNumbers(map, occupant).health) : 1;
}

export function combatant(state: PlayState, { occupant, member }: Member): Combatant {
  const { fallen, left } = state.casualties.get(occupant) ?? UNHURT;
  const full = fullHealth(state, occupant);
  const isOneOfMany = (state.map.occupants[occupant]?.count ?? 1) > 1;
  return {
    occupant,
    member,
    name: nameOf(state.map, occupant) + (isOneOfMany ? ` ${member}` : ''),
    left: Math.min(full, left.get(member) ?? (member <= fallen ? 0 : full)),
    full,
  };
}

/** How many of a group are not defeated. */
export function standingOf({ map, casualties }: PlayState, id: OccupantId): number {
  const count = map.occupants[id]?.count ?? 0;
  const { fallen, left } = casualties.get(id) ?? UNHURT;
  let standing = Math.max(0, count - fallen);
  for (const [member, health] of left)
    if (member <= count) standing += Number(health > 0) - Number(member > fallen);
  return standing;
}

/** The creatures of a group, in order: all that have been struck, and the first of the rest. */
export function membersOf(state: PlayState, occupant: OccupantId): Combatant[] {
  const count = state.map.occupants[occupant]?.count ?? 0;
  const { fallen, left } = state.casualties.get(occupant) ?? UNHURT;
  const members = new Set([...left.keys()].filter((member) => member <= count));
  const most = members.size + UNHURT_LISTED;
  const first = fallen < UNHURT_LISTED ? 1 : Math.min(fallen + 1, count);
  for (let member = first; member <= count && members.size < most; member++) members.add(member);
  return [...members].sort((a, b) => a - b).map((member) => combatant(state, { occupant, member }));
}

export function applyWound(state: PlayState, { occupant, member }: Member, health: number): void {
  const { fallen, left } = state.casualties.get(occupant) ?? UNHURT;
  state.casualties.set(occupant, { fallen, left: new Map(left).set(member, health) });
}

export function applySpillingBlow(state: PlayState, occupant: OccupantId, by: number): void {
  const before = (state.casualties.get(occupant) ?? UNHURT).fallen;
  const { full, left } = combatant(state, { occupant, member: before + 1 });
  const wounds = Math.max(0, before * full + (full - left) - by);
  const fallen = Math.floor(wounds / full);
  const hurt: [number, number][] = wounds % full > 0 ? [[fallen + 1, full - (wounds % full)]] : [];
  state.casualties.set(occupant, { fallen, left: new Map(hurt) });
}

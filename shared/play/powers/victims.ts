import { fail } from '../../base/result';
import { capitalised } from '../../text/wording';
import type { Stat } from '../../model/fields';
import type { FrameId, OccupantId } from '../../model/ids';
import { occupantsIn } from '../../model/lookup';
import type { NewChange } from '../../model/play/effects';
import { defenseLevel } from '../../rules/attacks';
import { occupantNumbers } from '../../rules/contents';
import { defends, rollFor } from '../actions/rolling';
import { combatant, membersOf, standingOf, type Combatant } from '../casualties';
import { groupsOf, type Character, type PlayState } from '../state';
import type { Turn } from '../turn';
import type { Use } from './power';

/** Health is kept for so many of one group. The rest of a host only add to its numbers. */
const MOST_TRACKED = 1000;

/** A character, or one creature of a group. */
export type Victim = Character | Combatant;

export function isCreature(victim: Victim): victim is Combatant {
  return 'occupant' in victim;
}

export function standingMembers(state: PlayState, occupant: OccupantId): Combatant[] {
  const length = Math.min(MOST_TRACKED, state.map.occupants[occupant]?.count ?? 0);
  return Array.from({ length }, (_, index) =>
    combatant(state, { occupant, member: index + 1 }),
  ).filter(({ left }) => left > 0);
}

export function memberId({ occupant, member }: Combatant): string {
  return member > 1 ? `${occupant} ${member}` : occupant;
}

/** The living in a frame, as options: creatures first. */
export function victimsIn({
  turn,
  frame,
}: Use): { id: string | number; name: string; victim: Victim }[] {
  const creatures = occupantsIn(turn.map, frame)
    .flatMap(({ id }) => membersOf(turn.state, id))
    .filter(({ left }) => left > 0);
  return [...creatures, ...(groupsOf(turn.state).get(frame) ?? [])].map((victim) => ({
    id: isCreature(victim) ? memberId(victim) : victim.id,
    name: victim.name,
    victim,
  }));
}

export function levelOf({ map }: Turn, id: OccupantId): number {
  return map.occupants[id] ? occupantNumbers(map, map.occupants[id]).level : 0;
}

/** A d20 that the GM rolls for a creature or an object. Its 1 is no intrusion. */
export function holdsOut(
  turn: Turn,
  name: string,
  stat: Stat,
  level: number,
  against: string,
): boolean {
  const { lines } = turn.event;
  const said = lines.length;
  const { success } = turn.check(`${name}: ${capitalised(stat)} defense against ${against}`, level);
  lines.length = said;
  return success;
}

/** The roll of whoever uses a power. With no character there to make it, the GM says how it goes. */
export function userRolls(use: Use, what: string, difficulty: number, assets = 0): boolean {
  const user = use.user();
  return user
    ? rollFor(use.turn, user, 'intellect', what, difficulty, { assets }).success
    : use.turn.flag(`It succeeds: ${what}`, true);
}

/** Only players roll: a character defends, and a creature is rolled against. */
export function resists(use: Use, victim: Victim, stat: Stat): boolean {
  const { turn, name, level } = use;
  if (!isCreature(victim)) return defends(turn, victim, stat, level, `the ${name.toLowerCase()}`);
  const creature = turn.map.occupants[victim.occupant];
  const difficulty = creature ? defenseLevel(turn.map, creature, stat) : 0;
  return !userRolls(use, `attack on ${victim.name}`, difficulty);
}

/** A creature keeps its level wherever it is sent. */
export function sending(
  turn: Turn,
  thing: OccupantId,
  frame: FrameId | undefined,
): NewChange & { kind: 'shift' } {
  return { kind: 'shift', thing, frame, level: levelOf(turn, thing) };
}

/** The map holds a group in one frame, so it moves only with its last creature. */
export function send(turn: Turn, one: Combatant, frame: FrameId | undefined, lasts?: number): void {
  if (standingOf(turn.state, one.occupant) > 1)
    turn.say(`The map still shows ${one.name} with the rest of its group.`);
  else turn.begin({ lasts, changes: [sending(turn, one.occupant, frame)] });
}

const USER_AND_SIX = 7;
export const TOO_MANY = fail('It takes its user, and six more at most.');

/** The user, and up to six more of those who act. Absent where too many are ticked. */
export function company(use: Use): Character[] | undefined {
  const present = use.turn.group.filter(({ place }) => place === use.frame);
  if (present.length <= USER_AND_SIX) return present;
  const user = use.user();
  const taken = present
    .filter(({ id }) => id !== user?.id)
    .filter(({ name }, index) => use.turn.flag(`${name} comes too`, index < USER_AND_SIX - 1));
  return taken.length < USER_AND_SIX ? [...(user ? [user] : []), ...taken] : undefined;
}

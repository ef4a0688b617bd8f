import { fail } from '../../base/result';
import type { FrameId } from '../../model/ids';
import type { NewEffect } from '../../model/play/effects';
import { SECONDS } from '../../rules/durations';
import { revive } from '../actions/harm';
import { defends } from '../actions/rolling';
import { membersOf, type Combatant } from '../casualties';
import { additionsOf } from '../changes/emptied';
import { isAlive, marksOn, type Character } from '../state';
import type { Turn } from '../turn';
import { announce, definePower, type Use } from './power';
import { holdsOut, memberId, standingMembers } from './victims';

const SHOCK = { level: 4, against: 'the shock of coming back' };

interface Restorable {
  id: string | number;
  name: string;
  restore(): void;
}

function deletedPlaces(turn: Turn): Restorable[] {
  const { prepared, effects } = turn.state;
  const added = additionsOf(turn.state);
  const frames = [...effects.values()]
    .flatMap((effect) => effect.changes)
    .flatMap((change) => (change.kind === 'delete' && !change.forever ? change.frames : []))
    .flatMap(
      (id) =>
        prepared.frames[id] ??
        added.flatMap((addition) => addition.frames).find((made) => made.id === id) ??
        [],
    );
  const option = (id: string, name: string, ids: FrameId[]): Restorable => ({
    id,
    name,
    restore: () => turn.record({ kind: 'restore', frames: ids }),
  });
  const nodes = [...Object.values(prepared.nodes), ...added.flatMap((addition) => addition.nodes)];
  return [
    ...frames.map(({ id, name, number }) => option(id, `the frame ${name || number}`, [id])),
    ...nodes.flatMap(({ id, name }) => {
      const ids = frames.filter(({ node }) => node === id).map((frame) => frame.id);
      return ids.length > 1 ? [option(id, `all of the node ${name}`, ids)] : [];
    }),
  ];
}

function shake(turn: Turn, name: string, whom: Pick<NewEffect, 'who' | 'creature'>): void {
  turn.begin({ name: `${name} is hindered`, mark: 'hindered', lasts: SECONDS.week, ...whom });
  turn.say(`${name} is hindered for a week.`);
}

function restoreCharacter({ turn, frame }: Use, who: Character): void {
  turn.record({ kind: 'move', who: [who.id], to: frame });
  revive(turn, who);
  if (!defends(turn, who, 'intellect', SHOCK.level, SHOCK.against))
    shake(turn, who.name, { who: who.id });
}

function restoreMember(turn: Turn, { occupant, member, name, full }: Combatant): void {
  turn.record({ kind: 'wound', occupant, member, left: full });
  if (!holdsOut(turn, name, 'intellect', SHOCK.level, SHOCK.against))
    shake(turn, name, { creature: { occupant, member } });
}

/** Of a group that was deleted whole, one comes back. */
function deletedCreatures({ turn, frame }: Use): Restorable[] {
  const { prepared, effects } = turn.state;
  const known = [
    ...Object.values(prepared.occupants),
    ...additionsOf(turn.state).flatMap(({ occupants }) => occupants),
  ];
  return [...effects.values()].flatMap(({ id: effect, changes: [change] }) => {
    const creature =
      change?.kind === 'remove' && !change.forever && known.find(({ id }) => id === change.thing);
    if (!creature) return [];
    const { id, name } = creature;
    const restore = (): void => {
      turn.record({ kind: 'end', effect });
      turn.begin({ changes: [{ kind: 'shift', thing: id, frame }] });
      const [first, ...rest] = standingMembers(turn.state, id);
      for (const { member } of rest) turn.record({ kind: 'wound', occupant: id, member, left: 0 });
      if (first) restoreMember(turn, first);
    };
    return { id, name, restore };
  });
}

function theDead(use: Use): Restorable[] {
  const { state } = use.turn;
  const erased = [...state.effects.values()].filter(({ mark }) => mark === 'erased');
  const isErased = ({ occupant, member }: Combatant): boolean =>
    erased.some(({ creature }) => creature?.occupant === occupant && creature.member === member);
  const characters = [...state.party.values()].filter(
    (who) => !isAlive(who) && marksOn(state, who, 'erased').length === 0,
  );
  const creatures = [...state.casualties.keys()]
    .flatMap((id) => membersOf(state, id))
    .filter((one) => one.left === 0 && !isErased(one));
  return [
    ...characters.map((who) => ({
      id: who.id,
      name: who.name,
      restore: () => restoreCharacter(use, who),
    })),
    ...creatures.map((one) => ({
      id: memberId(one),
      name: one.name,
      restore: () => restoreMember(use.turn, one),
    })),
  ];
}

export const restore = definePower(
  'cypher.restore-from-datasphere',
  (use) => {
    const chosen = use.turn.choose('It restores', [
      ...deletedPlaces(use.turn),
      ...theDead(use),
      ...deletedCreatures(use),
    ]);
    if (!chosen) return fail('Nothing has been deleted that could be restored.');
    announce(use, `${chosen.name} is back`);
    return chosen.restore();
  },
  { fixedLevel: 9 },
);

import { fail } from '../../base/result';
import type { FrameId, PlaceId } from '../../model/ids';
import type { Change } from '../../model/play/effects';
import { conduitsAt, occupantsIn } from '../../model/lookup';
import { occupantNumbers } from '../../rules/contents';
import { conduitWorks, letsArrive } from '../../rules/transit';
import { quotedList } from '../../rules/wording';
import { hurt, revive } from '../actions/harm';
import { defends } from '../actions/rolling';
import { arrive } from '../actions/steps';
import { membersOf } from '../casualties';
import { refugesFrom } from '../adjacency';
import { framesLostWith } from '../changes/erase';
import { frameAt, isAlive } from '../state';
import type { Turn } from '../turn';
import { pickNearby } from './frame-powers';
import { announce, definePower, type Power, type Use } from './power';

function halved(level: number): number {
  return Math.max(1, Math.floor(level / 2));
}

/** Next door, or with no frame left there, down a conduit. */
function refuges({ map }: Turn, from: FrameId, lost: ReadonlySet<FrameId>): PlaceId[] {
  const nextDoor = refugesFrom(map, from, (id) => lost.has(id));
  if (nextDoor.length > 0) return nextDoor;
  const conduits = [...lost].flatMap((id) => conduitsAt(map, id)).filter(conduitWorks);
  const ends = conduits.flatMap(({ ends }) => ends.filter(letsArrive));
  return [
    ...new Set(
      ends.flatMap(({ frame, node }) => (frame && lost.has(frame) ? [] : (frame ?? node ?? []))),
    ),
  ];
}

export interface Deletion {
  level: number;
  forever?: boolean;
  /** The catalogue id of the creature that does it, which is never caught in it. */
  doer?: string;
}

/** Deletes frames. Characters in them save or are deleted; other occupants live only if they outrank it. */
export function deleteFrames(
  turn: Turn,
  ids: readonly FrameId[],
  { level, forever = false, doer }: Deletion,
): void {
  const lost = framesLostWith(turn.map, ids);
  if (lost.size === 0) return;
  const names = quotedList(turn.map, [...lost]);
  turn.say(`Deleted: ${names}.`);
  for (const who of [...turn.state.party.values()]) {
    const from = frameAt(turn.map, who.place)?.id;
    if (!from || !lost.has(from)) continue;
    const ways = refuges(turn, from, lost);
    const survives = ways.length > 0 && defends(turn, who, 'might', halved(level), 'deletion');
    const isNextDoor = refugesFrom(turn.map, from, (id) => lost.has(id)).length > 0;
    const byChance = (): PlaceId | undefined =>
      ways[ways.length > 1 ? turn.die(`${who.name}: which conduit`, ways.length) - 1 : 0];
    const to = survives && (isNextDoor ? turn.pick(`${who.name} lands in`, ways) : byChance());
    if (to) {
      arrive(turn, [who], to, 'land');
      hurt(turn, who, halved(level), true);
    } else {
      turn.record({ kind: 'depart', who: who.id, as: 'deleted' });
      turn.say(`${who.name} is deleted with it.`);
    }
  }
  const escapes = [...lost].flatMap((from) =>
    occupantsIn(turn.map, from).flatMap((occupant): Change[] => {
      const lives =
        occupant.catalogue === doer || occupantNumbers(turn.map, occupant).level > level;
      const frame = lives && frameAt(turn.map, refuges(turn, from, lost)[0])?.id;
      if (frame) turn.say(`${turn.name(occupant.id)} escapes to ${turn.name(frame)}.`);
      return frame ? [{ kind: 'shift', thing: occupant.id, frame }] : [];
    }),
  );
  turn.begin({
    name: `Deleted: ${names}`,
    changes: [...escapes, { kind: 'delete', frames: [...lost], forever }],
  });
}

function obliterator(id: string, forever: boolean, own?: Partial<Power>): Power {
  const use = (use: Use): undefined => {
    const target = pickNearby(use, 'It deletes');
    announce(use, `aimed at ${use.turn.name(target)}`);
    deleteFrames(use.turn, [target], { level: use.level, forever });
  };
  return definePower(id, use, own);
}

export const frameObliterator = obliterator('cypher.frame-obliterator', false);
export const recursiveDeletion = obliterator('cypher.recursive-deletion', true, { fixedLevel: 10 });

interface Restorable {
  id: string | number;
  name: string;
  restore(): void;
}

function deletedPlaces(turn: Turn): Restorable[] {
  const { prepared, effects } = turn.state;
  const changes = [...effects.values()].flatMap((effect) => effect.changes);
  const added = changes.flatMap((change) => (change.kind === 'add' ? [change] : []));
  const frames = changes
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

function deadCreatures({ turn, frame }: Use): Restorable[] {
  const { party, casualties } = turn.state;
  const characters = [...party.values()].filter((who) => !isAlive(who));
  const occupants = [...casualties.keys()]
    .flatMap((id) => membersOf(turn.state, id))
    .filter(({ left }) => left === 0);
  return [
    ...characters.map((who) => ({
      id: who.id,
      name: who.name,
      restore(): void {
        turn.record({ kind: 'move', who: [who.id], to: frame });
        revive(turn, who);
      },
    })),
    ...occupants.map(({ occupant, member, name, full }) => ({
      id: member > 1 ? `${occupant} ${member}` : occupant,
      name,
      restore: () => turn.record({ kind: 'wound', occupant, member, left: full }),
    })),
  ];
}

export const restore = definePower(
  'cypher.restore-from-datasphere',
  (use) => {
    const chosen = use.turn.choose('It restores', [
      ...deletedPlaces(use.turn),
      ...deadCreatures(use),
    ]);
    if (!chosen) return fail('Nothing has been deleted that could be restored.');
    announce(use, `${chosen.name} is back`);
    return chosen.restore();
  },
  { fixedLevel: 9 },
);

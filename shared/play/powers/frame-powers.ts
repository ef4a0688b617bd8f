import { fail } from '../../base/result';
import { addFrame } from '../../edits/add';
import { addBarrier } from '../../edits/connect';
import type { Edit } from '../../edits/edit';
import { updateElements } from '../../edits/update';
import { qualitySchema } from '../../model/fields';
import { idsOf, type FrameId } from '../../model/ids';
import { taskSchema } from '../../model/locks';
import { containerOf, occupantsIn } from '../../model/lookup';
import { SECONDS } from '../../rules/durations';
import { frameLocks } from '../../rules/frame-locks';
import { qualitiesOf } from '../../rules/places';
import { arrive } from '../actions/steps';
import { adjacentFrames } from '../adjacency';
import { isNestedIn } from '../changes/meld';
import { groupsOf } from '../state';
import { announce, definePower, outranked, type Power, type Use } from './power';

const ALONE = fail('No frame is adjacent to this one.');

function pickAdjacent({ turn, frame }: Use, label: string): FrameId | undefined {
  return turn.pick(label, adjacentFrames(turn.map, frame));
}

export function pickNearby({ turn, frame }: Use, label: string): FrameId {
  return turn.pick(label, [frame, ...adjacentFrames(turn.map, frame)]) ?? frame;
}

export const frameNeedle = definePower('cypher.frame-needle', (use) => {
  const { turn, frame, level } = use;
  const far = pickAdjacent(use, 'Into');
  if (!far) return ALONE;
  const refusal = outranked(use, frame, far);
  if (refusal) return refusal;
  const locks = [
    ...frameLocks(turn.map, frame, 'departure'),
    ...frameLocks(turn.map, far, 'arrival'),
  ];
  const lockLevel = Math.max(...locks.map((lock) => lock.level));
  if (
    locks.length > 0 &&
    !turn.check('Understanding numenera against the lock', lockLevel).success
  ) {
    announce(use, 'wasted on the lock');
    return undefined;
  }
  const lasts = level * SECONDS.minute;
  const effect = announce(use, `a hole from ${turn.name(frame)} to ${turn.name(far)}`, lasts);
  const built = turn.build(
    addBarrier(frame, far, { name: 'Needle hole', state: 'open', level: 0 }),
    effect,
  );
  if (!built.ok) return built;
  // The hole goes past the frames' own locks for as long as it lasts.
  for (const { id } of locks.length > 0 ? built.value.barriers : [])
    turn.begin({ mark: 'open', site: { on: id }, lasts });
  return undefined;
});

export const meldFrame = definePower('cypher.meld-frame', (use) => {
  const { turn, frame } = use;
  const other = pickAdjacent(use, 'With');
  if (!other) return ALONE;
  const [lost, into] = isNestedIn(turn.map, frame, other) ? [frame, other] : [other, frame];
  const effect = announce(use, `${turn.name(into)} and ${turn.name(lost)} are one`);
  const who = (groupsOf(turn.state).get(lost) ?? []).map(({ id }) => id);
  if (who.length > 0) turn.record({ kind: 'move', who, to: into });
  else if (turn.state.discovered.has(lost)) turn.record({ kind: 'seen', ids: [into] });
  return turn.begin({ ...effect, changes: [{ kind: 'meld', frame: lost, into }] });
});

export const cozyFrame = definePower('cypher.cozy-frame', (use) => {
  const { turn, frame, name } = use;
  const beside = turn.map.frames[frame];
  const level = turn.number('Level of the new frame', use.level, 1, 10);
  if (!beside || level > use.level) return fail(`Its frame can be level ${use.level} at most.`);
  const lasts = use.level >= 6 ? undefined : 10 * SECONDS.hour;
  const effect = announce(use, `a new frame beside ${turn.name(frame)}`, lasts);
  const built = turn.build(
    addFrame(containerOf(beside), { name, level, position: beside.position }, frame),
    effect,
  );
  return built.ok
    ? turn.record({ kind: 'seen', ids: built.value.frames.map(({ id }) => id) })
    : built;
});

interface Cell {
  lasts?: number;
  /** Whether it takes in its users, rather than a victim. */
  shelters?: boolean;
  /** Steps by which the Intellect roll to get out is hindered. Absent where it is not a trap. */
  escape?: number;
}

function addCell(parent: FrameId, name: string, level: number, escape: number | undefined): Edit {
  return {
    label: name,
    apply(map, before) {
      const note = addFrame(parent, { name, level }).apply(map, before);
      const door = Object.keys(map.barriers).find((id) => !(id in before.barriers));
      if (escape === undefined || !door) return note;
      return updateElements(idsOf('barriers', [door]), name, (barrier) => {
        Object.assign(barrier, {
          state: 'locked',
          level,
          task: taskSchema.parse({ hindered: escape }),
        });
      }).apply(map, before);
    },
  };
}

/** A frame nested in the user's, of the source's level. */
function temporaryFrame(
  id: string,
  { lasts, shelters, escape }: Cell,
  own?: Partial<Power>,
): Power {
  const use: Power['use'] = (use) => {
    const { turn, frame, name, level } = use;
    const present = groupsOf(turn.state).get(frame) ?? [];
    const beings = occupantsIn(turn.map, frame).map(({ id }) => ({ id, name: turn.name(id) }));
    const victim = shelters
      ? undefined
      : turn.choose('Who is inside', [...beings, ...present, { id: 'nobody', name: 'Nobody' }]);
    const edit = addCell(frame, name, level, escape);
    const built = turn.build(edit, announce(use, `a frame inside ${turn.name(frame)}`, lasts));
    if (!built.ok) return built;
    for (const { id: cell } of built.value.frames) {
      turn.record({ kind: 'seen', ids: [cell] });
      const inside = present.filter(({ id }) =>
        shelters ? turn.group.some((user) => user.id === id) : id === victim?.id,
      );
      arrive(turn, inside, cell, 'appear');
      const thing = beings.find(({ id }) => id === victim?.id)?.id;
      if (thing) turn.begin({ lasts, changes: [{ kind: 'shift', thing, frame: cell }] });
    }
    return undefined;
  };
  return definePower(id, use, own);
}

export const temporaryFrames = [
  temporaryFrame('cypher.frame-cage', { lasts: SECONDS.hour, escape: 2 }),
  temporaryFrame('cypher.protective-frame', { lasts: SECONDS.hour, shelters: true }),
  temporaryFrame('cypher.question-frame', { lasts: SECONDS.minute, shelters: true }),
  temporaryFrame(
    'creature.mercurial',
    { escape: 0 },
    {
      name: 'Mercurial trap',
      description: 'A mercurial shuts its victim in a locked level 4 frame.',
      fixedLevel: 4,
    },
  ),
  temporaryFrame(
    'creature.datatar',
    { lasts: SECONDS.minute, escape: 0 },
    {
      name: 'Datatar trap',
      description: 'A datatar holds its victim for a minute in a frame of its own level.',
    },
  ),
];

export const qualitySuppressor = definePower('cypher.quality-suppressor', (use) => {
  const { turn, frame } = use;
  const place = turn.map.frames[frame];
  const qualities = place ? qualitiesOf(turn.map, place) : [];
  const chosen = turn.choose(
    'Quality',
    qualities.map((quality, id) => ({ id, name: quality.text || quality.kind, quality })),
  );
  if (!chosen)
    return fail(`${turn.name(frame)} has no quality. A lock, a level or being hidden is none.`);
  const refusal = outranked(use, frame);
  if (refusal) return refusal;
  const effect = announce(use, `“${chosen.name}” stilled in ${turn.name(frame)}`, SECONDS.hour);
  return turn.begin({ ...effect, changes: [{ kind: 'suppress', frame, quality: chosen.quality }] });
});

export const spikes = ['gravity', 'tornadic', 'vacuum'].map((force) =>
  definePower(`cypher.${force}-spike`, (use) => {
    const { turn, name, level } = use;
    const frame = pickNearby(use, 'Strikes');
    const harm = `${level} damage a round`;
    const quality = qualitySchema.parse({
      text: `${name}: ${harm}`,
      kind: 'damage',
      damage: level,
    });
    const effect = announce(use, `${harm} in ${turn.name(frame)}`, SECONDS.minute);
    turn.begin({ ...effect, changes: [{ kind: 'quality', frame, quality }] });
  }),
);

import { fail, type Failure } from '../../base/result';
import { qualitySchema, type Quality } from '../../model/fields';
import type { FrameId } from '../../model/ids';
import { occupantsIn } from '../../model/lookup';
import type { Mark } from '../../model/play/effects';
import { SECONDS } from '../../rules/durations';
import { frameLevel } from '../../rules/levels';
import { qualitiesOf } from '../../rules/places';
import { heldBy, struggle } from '../actions/snares';
import { standingOf } from '../casualties';
import { ours, ruled } from '../rulings';
import type { Effect } from '../state';
import { announce, definePower, outranked, pickNearby, type Use } from './power';
import { holdsOut, userRolls } from './victims';

export const INHIBITOR_LASTS = ours(
  'inhibitor.minutes',
  'Minutes inside for which a clock inhibitor lasts',
  1,
  1000,
  1,
);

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

function lay(
  use: Use,
  frame: FrameId,
  fields: Partial<Quality> & { text: string },
  lasts: number,
  mark?: Mark,
): Effect | undefined {
  const { turn, name, level } = use;
  const quality = qualitySchema.parse({ ...fields, text: `${name}: ${fields.text}` });
  const effect = announce(use, `in ${turn.name(frame)}, ${fields.text}`, lasts);
  turn.begin({ ...effect, mark, level, changes: [{ kind: 'quality', frame, quality }] });
  return turn.state.effects.get(turn.state.lastSerial);
}

const SPIKES = [
  ['gravity', 'and pinned until a Might task'],
  ['tornadic', 'which a Speed defense avoids'],
  ['vacuum', 'and stunned, which a Might defense avoids'],
] as const;

export const spikes = SPIKES.map(([force, more]) =>
  definePower(`cypher.${force}-spike`, (use) => {
    const text = `${use.level} damage a round, ${more}`;
    const quality = { text, kind: 'damage', damage: use.level } as const;
    lay(use, pickNearby(use, 'Strikes'), quality, SECONDS.minute, force);
  }),
);

/** The user's own frame, or an adjacent one of a level below the power's. */
function pickWeaker(use: Use): FrameId | Failure {
  const { turn, frame, name, level } = use;
  const target = pickNearby(use, 'Aimed at');
  const its = frameLevel(turn.map, target);
  return target === frame || its < level
    ? target
    : fail(
        `${turn.name(target)} is level ${its}. From next door, a ${name.toLowerCase()} has to be higher.`,
      );
}

export const clockInhibitor = definePower('cypher.clock-inhibitor', (use) => {
  const { turn } = use;
  const frame = pickWeaker(use);
  if (typeof frame !== 'string') return frame;
  const text = '1 minute inside is 1 day outside';
  if (userRolls(use, `attack on ${turn.name(frame)}`, frameLevel(turn.map, frame)))
    lay(use, frame, { text, kind: 'clock' }, ruled(turn.state, INHIBITOR_LASTS) * SECONDS.day);
  else announce(use, `${turn.name(frame)} resists`);
  return undefined;
});

export const loopTrap = definePower('cypher.loop-trap', (use) => {
  const { turn, level } = use;
  const frame = pickWeaker(use);
  if (typeof frame !== 'string') return frame;
  const text = 'one round repeats until an Intellect defense, tried each minute';
  const loop = lay(use, frame, { text }, level * SECONDS.hour, 'loop');
  if (loop) struggle(turn, loop, heldBy(turn.state, loop));
  for (const { id } of occupantsIn(turn.map, frame)) {
    if (standingOf(turn.state, id) === 0) continue;
    const isFree = holdsOut(turn, turn.name(id), 'intellect', level, 'the loop');
    turn.say(`${turn.name(id)} is ${isFree ? 'free of' : 'held by'} the loop.`);
  }
  return undefined;
});

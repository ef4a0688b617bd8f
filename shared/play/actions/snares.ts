import { fail } from '../../base/result';
import type { Quality, Stat } from '../../model/fields';
import type { FrameId, PlaceId } from '../../model/ids';
import { occupantsIn } from '../../model/lookup';
import type { Mark } from '../../model/play/effects';
import { SECONDS } from '../../rules/durations';
import { standingMembers } from '../powers/victims';
import { marksOn, theLiving, type Character, type Effect, type PlayState } from '../state';
import type { Action, Turn } from '../turn';
import { woundCreature } from './creatures';
import { defends, rollFor } from './rolling';

// What the spikes and the loop trap go on doing to those in their frame.

/** The roll that frees one who is held, and how often it can be made. */
const HOLDS: Partial<Record<Mark, { stat: Stat; what: string; seconds: number }>> = {
  gravity: { stat: 'might', what: 'Might task against the gravity', seconds: SECONDS.action },
  loop: { stat: 'intellect', what: 'Intellect defense against the loop', seconds: SECONDS.minute },
};

/** The defense that avoids a round of it. */
const STORMS: Partial<Record<Mark, { stat: Stat; against: string; stuns?: true }>> = {
  tornadic: { stat: 'speed', against: 'the storm' },
  vacuum: { stat: 'might', against: 'the vacuum', stuns: true },
};

function laidBy({
  mark,
  changes: [change],
}: Effect): { frame: FrameId; quality: Quality } | undefined {
  return mark && change?.kind === 'quality' ? change : undefined;
}

function snaresAt({ effects }: PlayState, place: PlaceId | undefined): Effect[] {
  return [...effects.values()].filter((effect) => place && laidBy(effect)?.frame === place);
}

/** Those whom an effect keeps in its frame. */
export function heldBy(state: PlayState, snare: Effect): Character[] {
  const frame = snare.mark && HOLDS[snare.mark] && laidBy(snare)?.frame;
  return theLiving(state).filter(
    (who) =>
      frame &&
      who.place === frame &&
      !marksOn(state, who, 'freed').some(({ freedFrom }) => freedFrom === snare.id),
  );
}

/** One roll each, which takes no time. */
export function struggle(turn: Turn, snare: Effect, held: readonly Character[]): boolean {
  const { mark, level = 0, until, id } = snare;
  const hold = mark && HOLDS[mark];
  if (!hold) return true;
  const freed = held.filter((who) => {
    const { success } = rollFor(turn, who, hold.stat, hold.what, level);
    turn.say(`${who.name} is ${success ? 'free of' : 'held by'} the ${mark}.`);
    const lasts = until && until - turn.state.clock;
    if (success) turn.begin({ mark: 'freed', who: who.id, freedFrom: id, lasts });
    return success;
  });
  return freed.length === held.length;
}

function retry(turn: Turn, snare: Effect, held: readonly Character[]): boolean {
  const areFree = struggle(turn, snare, held);
  turn.pass((snare.mark && HOLDS[snare.mark]?.seconds) ?? 0, held);
  return areFree;
}

/** Those of a group who are held try to get free. Says whether all of them can now leave. */
export function getFree(turn: Turn, group: readonly Character[]): boolean {
  return snaresAt(turn.state, group[0]?.place).every((snare) => {
    const held = heldBy(turn.state, snare).filter((who) => group.some(({ id }) => id === who.id));
    return held.length === 0 || retry(turn, snare, held);
  });
}

export function breakFree(snare: Effect): Action {
  return {
    title: 'Try to get free',
    run(turn) {
      const held = heldBy(turn.state, snare);
      if (held.length === 0) return fail('It holds nobody.');
      retry(turn, snare, held);
      return undefined;
    },
  };
}

/** A round of a quality that a spike laid may be avoided by that spike's own defense. */
export function avoidsSpike(turn: Turn, who: Character, { text }: Quality): boolean {
  const spike = snaresAt(turn.state, who.place).find((each) => laidBy(each)?.quality.text === text);
  const storm = spike?.mark && STORMS[spike.mark];
  if (!storm) return false;
  const avoids = defends(turn, who, storm.stat, spike.level ?? 0, storm.against);
  if (avoids) turn.say(`${who.name} avoids ${storm.against} for a round.`);
  else if (storm.stuns) turn.say(`${who.name} is stunned, and loses the next turn.`);
  return avoids;
}

/** A frame's own creatures are at home in its qualities, but not in a spike's. */
export function spikesHurtCreatures(turn: Turn, before: PlayState): void {
  for (const effect of before.effects.values()) {
    const { frame, quality } = laidBy(effect) ?? {};
    const seconds = Math.min(turn.state.clock, effect.until ?? 0) - before.clock;
    const rounds = Math.floor(seconds / SECONDS.action);
    if (!frame || !quality?.damage || rounds < 1) continue;
    for (const { id } of occupantsIn(turn.map, frame)) {
      if (standingMembers(turn.state, id).length === 0) continue;
      const hurt = turn.number(`${turn.name(id)}: rounds hurt by the spike`, rounds, 0, rounds);
      for (let round = 0; round < hurt; round++)
        for (const one of standingMembers(turn.state, id)) woundCreature(turn, one, quality.damage);
    }
  }
}

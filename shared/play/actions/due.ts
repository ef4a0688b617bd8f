import { groupBy } from '../../base/group-by';
import type { Quality } from '../../model/fields';
import type { Frame } from '../../model/places';
import { SECONDS } from '../../rules/durations';
import { frameLevel } from '../../rules/levels';
import { qualitiesOf } from '../../rules/places';
import { counted } from '../../text/wording';
import { namesOf } from '../characters';
import type { Stay } from '../passing-time';
import { nextWave, WAVE_TIMES } from '../powers/menaces';
import {
  frameAt,
  isAlive,
  keysHeldBy,
  marksOn,
  theLiving,
  type Character,
  type Effect,
  type PlayState,
} from '../state';
import type { Turn } from '../turn';
import { settleVentures } from '../ventures/due';
import { changeSoulcore, damageTo, hurt } from './harm';
import { defends } from './rolling';
import { avoidsSpike, spikesHurtCreatures } from './snares';

function roundsIn(stays: readonly Stay[], { id }: Character): number {
  const seconds = stays.reduce((sum, stay) => sum + (stay.who === id ? stay.seconds : 0), 0);
  return Math.floor(seconds / SECONDS.action);
}

function writeRounds(rounds: number): string {
  return `${rounds.toLocaleString('en')} ${rounds === 1 ? 'round' : 'rounds'}`;
}

function hurtForRounds(turn: Turn, who: Character, each: number, rounds: number): void {
  const total = each * rounds;
  const how = `takes ${total.toLocaleString('en')} damage in ${writeRounds(rounds)}`;
  if (rounds > 0) changeSoulcore(turn, who, -total, how);
}

/** An Intellect defense ignores a frame's qualities for a round. Over many, the GM says how many hurt. */
function endureFrame(turn: Turn, frame: Frame, stays: readonly Stay[]): void {
  const qualities = qualitiesOf(turn.map, frame).filter(({ damage }) => damage);
  const harmsOf = (who: Character): Quality[] => {
    const held = keysHeldBy(turn.state, [who]);
    return qualities.filter(({ unlessKey }) => !unlessKey || !held.includes(unlessKey));
  };
  const victims = theLiving(turn.state).filter(
    (who) => roundsIn(stays, who) > 0 && harmsOf(who).length > 0,
  );
  if (victims.length === 0) return;
  const name = turn.name(frame.id);
  const points = qualities.reduce((sum, { damage = 0 }) => sum + damage, 0);
  const isSure = qualities.some(({ intermittent, condition }) => !intermittent && !condition);
  if (!turn.flag(`${name} hurts ${namesOf(victims)}: ${points} damage a round`, isSure)) return;
  for (const who of victims) {
    const rounds = roundsIn(stays, who);
    if (rounds > 1) {
      const each = harmsOf(who).reduce(
        (sum, { damage = 0 }) => sum + damageTo(turn, who, damage),
        0,
      );
      hurtForRounds(turn, who, each, turn.number(`${who.name}: rounds hurt`, rounds, 0, rounds));
    } else if (defends(turn, who, 'intellect', frameLevel(turn.map, frame.id), name))
      turn.say(`${who.name} ignores it for a round.`);
    else
      for (const harm of harmsOf(who))
        if (!avoidsSpike(turn, who, harm)) hurt(turn, who, harm.damage ?? 0);
  }
}

function endureWound(turn: Turn, who: Character, wound: Effect): void {
  const rounds = roundsIn(turn.stays, who);
  if (rounds === 0 || !isAlive(turn.now(who))) return;
  if (turn.flag(`${wound.name} goes on`, true)) {
    const each = damageTo(turn, who, wound.damage ?? 0, wound.ignoresArmor);
    const hurts = rounds > 1 ? turn.number(`${who.name}: rounds hurt`, rounds, 0, rounds) : 1;
    hurtForRounds(turn, who, each, hurts);
    if (isAlive(turn.now(who)) && hurts === rounds) return;
  } else turn.say(`Ended: ${wound.name}.`);
  turn.record({ kind: 'end', effect: wound.id });
}

/** Any more stay due, for the next action. */
const MOST_WAVES_AT_ONCE = 20;

/** One that is held comes due again after its usual time. */
function faceWaves(turn: Turn, { id, name }: Effect): void {
  for (let wave = 1; wave <= MOST_WAVES_AT_ONCE; wave++) {
    const effect = turn.state.effects.get(id);
    if (!effect?.menace || effect.menace.due > turn.state.clock) return;
    const { kind, waves } = effect.menace;
    if (!turn.flag(`${name}: ${wave > 1 ? `wave ${wave}` : 'a wave'} falls`, true)) {
      const due = turn.state.clock + WAVE_TIMES[kind];
      turn.record({ kind: 'wave', effect: id, left: waves.length, due });
      return turn.say(`Held back: ${counted(waves.length, 'wave')}.`);
    }
    nextWave(effect).run(turn);
  }
}

/** Asks the GM about all that the time spent in an action has brought due. */
export function settleWhatIsDue(turn: Turn, before: PlayState): void {
  const byPlace = groupBy(turn.stays, ({ place }) => [place]);
  for (const [place, stays] of byPlace) {
    const frame = frameAt(turn.map, place);
    if (frame) endureFrame(turn, frame, stays);
  }
  for (const who of [...turn.state.party.values()])
    for (const wound of marksOn(turn.state, who, 'wound'))
      if (before.effects.has(wound.id)) endureWound(turn, who, wound);
  settleVentures(turn, before);
  spikesHurtCreatures(turn, before);
  if (turn.state.clock === before.clock && turn.stays.length === 0) return;
  for (const effect of [...turn.state.effects.values()]) if (effect.menace) faceWaves(turn, effect);
}

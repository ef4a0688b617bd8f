import { fail, type Failure } from '../../base/result';
import { addElement } from '../../edits/add';
import { STATS } from '../../model/fields';
import { idsOf, type VerticeId } from '../../model/ids';
import type { Vertice } from '../../model/links';
import type { Pools } from '../../model/play/party';
import { isReal } from '../../model/real-world';
import { verticeNumbers } from '../../rules/contents';
import { SECONDS } from '../../rules/durations';
import { verticeWay } from '../../rules/ways/link-ways';
import { isArrival, isOpen, placeAtStop, type Way } from '../../rules/ways/way';
import { verticeWays } from '../../rules/ways/ways';
import { capitalised } from '../../text/wording';
import { writeSpan } from '../clock';
import { verticeThreshold } from '../exits';
import { frameAt, isInTheReal, soulcoreOf, type Character } from '../state';
import type { Action, Turn } from '../turn';
import { changeSoulcore } from './harm';
import { namesOf, poolsLeft, writePools } from '../characters';
import { riskGlitch } from './glitches';
import { tryLock } from './locks';
import { askPools } from './party';
import { arrive, clear, NOBODY } from './steps';
import { bringKeys } from './things';

function faultOfSplit({ name, soulcore, pools }: Character, split: Pools): Failure | undefined {
  const over = STATS.find((stat) => split[stat] > pools[stat]);
  if (over) return fail(`${name}’s ${capitalised(over)} Pool holds at most ${pools[over]}.`);
  const total = soulcoreOf(split);
  return total === soulcore
    ? undefined
    : fail(`${name} has ${soulcore} points to share out, not ${total}.`);
}

/** Unlocks the vertice and works it. Says whether the transcription goes ahead. */
function operate(turn: Turn, vertice: Vertice, way: Way, pastLock: boolean): boolean | Failure {
  const [leader] = turn.group;
  // The GM may have marked a key as brought since the party was made.
  if (leader) bringKeys(turn, leader);
  const threshold = verticeThreshold(turn.map, way);
  const opened = pastLock || clear(turn, threshold) || tryLock(turn, threshold);
  if (opened !== true) return opened;
  const { success } = turn.check(
    `Operate ${threshold.name}`,
    verticeNumbers(turn.map, vertice).operate,
  );
  const isSlow = success && vertice.variants.includes('slow');
  turn.pass(
    isSlow ? turn.number('Minutes it takes', 10, 1, 100_000) * SECONDS.minute : SECONDS.action,
  );
  if (!success) turn.say(`${threshold.name} does not answer.`);
  else if (vertice.hidden) turn.record({ kind: 'seen', ids: [vertice.id] });
  return success;
}

/** By this vertice, or by one that the GM picks of those within their reach. */
export function datascribe(by?: VerticeId, pastLock = false): Action {
  return {
    title: 'Datascribe',
    run(turn) {
      const travellers = turn.group.filter((who) => isInTheReal(turn.map, who));
      if (travellers.length === 0) return fail('Pick someone who is in the real.');
      const here = travellers[0]?.place;
      const ways = verticeWays(turn.map).filter(
        (way) =>
          isOpen(way) && isArrival(turn.map, way) && (!here || [here, 'real'].includes(way.from)),
      );
      const id =
        by ??
        turn.pick(
          'Vertice',
          idsOf(
            'vertices',
            ways.map(({ via }) => via),
          ),
        );
      const [vertice, way] = [id && turn.map.vertices[id], ways.find(({ via }) => via === id)];
      const frame = way && placeAtStop(way.to);
      if (!vertice || !frame) return fail('No vertice leads in. Click a frame to put them there.');
      const worked = operate(turn, vertice, way, pastLock);
      if (worked !== true) return worked || undefined;
      turn.say(`${turn.name(vertice.id)} datascribes ${namesOf(travellers)}.`);
      arrive(turn, travellers, frame, 'appear');
      const { fault } = verticeNumbers(turn.map, vertice);
      if (fault !== undefined) {
        riskGlitch(
          turn,
          travellers,
          { defense: 'intellect', difficulty: fault, severity: 'minor' },
          'the faulty vertice',
        );
      }
      return undefined;
    },
  };
}

/** With no vertice, by a cypher or whatever else the GM allows. */
export function realscribe(id?: VerticeId, pastLock = false): Action {
  return {
    title: 'Realscribe',
    description: 'The hurt share their Soulcore among their Pools. Glitches stay behind.',
    run(turn) {
      const vertice = id && turn.map.vertices[id];
      const way = vertice && verticeWay(turn.map, vertice, 'departure');
      if (vertice && !(way && isOpen(way))) return fail(`${turn.name(vertice.id)} is no way out.`);
      if (!turn.group.some(({ place }) => place)) return NOBODY;
      if (isReal(turn.map, turn.here)) return fail('They are in the real already.');
      const worked = vertice && way ? operate(turn, vertice, way, pastLock) : true;
      if (worked !== true) return worked || undefined;
      const splits = turn.group.map((who) => ({
        who,
        pools:
          who.soulcore === soulcoreOf(who.pools)
            ? who.pools
            : askPools(turn, poolsLeft(who), `${who.name}: `),
      }));
      for (const { who, pools } of splits) {
        const fault = faultOfSplit(who, pools);
        if (fault) return fault;
        turn.record({ kind: 'depart', who: who.id, as: 'realscribed', pools });
        turn.say(`${who.name} realscribes, with ${writePools(pools)}.`);
      }
      const area = way && placeAtStop(way.to);
      if (area) arrive(turn, turn.group, area, 'appear');
      return undefined;
    },
  };
}

const BENEFITS = [
  { id: 'heal', name: 'Heal Soulcore' },
  { id: 'armor', name: 'Gain Armor' },
  { id: 'daemon', name: 'Gain a daemon' },
  { id: 'record', name: 'Make an object that holds information' },
];

export const decypher: Action = {
  title: 'Decypher',
  description: 'While datascribing, a character can give up a cypher for a benefit of its level.',
  run(turn) {
    const who = turn.choose('Who', turn.group);
    if (!who) return NOBODY;
    const level = turn.number('Cypher level', 4, 1, 10);
    const benefit = turn.choose('Benefit', BENEFITS)?.id;
    turn.say(`${who.name} decyphers a level ${level} cypher.`);
    if (benefit === 'heal') return changeSoulcore(turn, who, level, `heals ${level}`);
    if (benefit === 'record') {
      const name = `Object holding ${writeSpan(level * SECONDS.minute)} of information`;
      const frame = frameAt(turn.map, who.place)?.id;
      turn.build(addElement('items', { name, level, frame }), {});
      return turn.say(`${name}.`);
    }
    const armor = level >= 6 ? 2 : 1;
    const boon =
      benefit === 'armor'
        ? ({
            name: `+${armor} Armor for ${who.name}`,
            mark: 'armor',
            level: armor,
            lasts: level * SECONDS.hour,
          } as const)
        : ({
            name: `Daemon with ${who.name}`,
            mark: 'daemon',
            level,
            lasts: 10 * level * SECONDS.minute,
          } as const);
    turn.begin({ ...boon, who: who.id });
    return turn.say(`${boon.name}, for ${writeSpan(boon.lasts)}.`);
  },
};

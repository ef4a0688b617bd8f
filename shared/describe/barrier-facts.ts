import { isSolid, sideOf, type Barrier, type Direction, type Side } from '../model/links';
import type { AtlasMap } from '../model/map';
import { isReal } from '../model/real-world';
import { barrierNumbers, type BarrierNumbers } from '../rules/barriers';
import { frameLevel, rollAt } from '../rules/levels';
import { quoted } from '../rules/wording';
import { counted } from '../text/wording';
import { glitchFacts, hazardFacts, levelFact, noticeFacts } from './common-facts';
import type { Fact } from './fact';
import { lockFacts } from './lock-facts';
import { detail, FOR_PLAYERS, marks, numberFact, stated } from './stating';

function passingReason({ state, actions, lock }: BarrierNumbers): string {
  if (state === 'wall') return 'A wall makes frames adjacent, with no way through.';
  if (state === 'destroyed') return 'A destroyed barrier cannot be passed or repaired.';
  if (actions === undefined) return 'This is the wrong side of a one-way barrier.';
  if (lock) return 'One action for the key, or else a bypass, and one to pass.';
  if (state === 'open') return 'Entering an adjacent frame is an action.';
  return actions === 1
    ? 'At level 0 one action both opens and passes it.'
    : 'One action to open it and one to pass. A level alone is not a lock.';
}

function passingFacts(map: AtlasMap, side: Side, numbers: BarrierNumbers): Fact[] {
  const { to, level, actions, lock } = numbers;
  return [
    side.level === undefined
      ? {
          ...levelFact(level, `That of ${quoted(map, to)}, being entered.`, true),
          ruling: 'ruling',
        }
      : levelFact(level, 'Set on this barrier.', level === lock?.level),
    numberFact(
      'Pass',
      actions === undefined ? 'no way through' : counted(actions, 'action'),
      passingReason(numbers),
      { ruling: actions === 2 ? 'ruling' : undefined },
    ),
  ];
}

/** An ordinary way has a number only where the GM gave it one that its lock does not tell. */
function doorFacts({ level }: Side, { lock }: BarrierNumbers): Fact[] {
  if (level === undefined || lock) return [];
  return [levelFact(level, 'The difficulty of any task to do with it, such as breaking it down.')];
}

/** What holds from both sides. */
export function barrierFacts({ damaged, mobile, condition }: Barrier): Fact[] {
  return [...marks({ damaged, 'moves about': mobile }), ...detail('Exists only', condition)];
}

function sensingFacts(map: AtlasMap, { to, touch, peer, seeThrough }: BarrierNumbers): Fact[] {
  if (touch === undefined || peer === undefined) return [];
  const farLevel = frameLevel(map, to);
  return [
    numberFact(
      'Touch',
      rollAt(touch),
      `The far frame’s level (${farLevel}), or a lower barrier’s, and 2 more if the way in is locked. Gives a vague idea of what is there.`,
      { ruling: 'ruling' },
    ),
    seeThrough
      ? numberFact('Peer', 'no roll', 'It is transparent, so anyone can see in.')
      : numberFact(
          'Peer',
          rollAt(peer),
          `An Intellect task at the far frame’s level (${farLevel}) + 2, for a blurred view of its environment.`,
          { ruling: 'ruling', minor: true, routine: true },
        ),
  ];
}

/** A barrier as it is met going one way. */
export function crossingFacts(map: AtlasMap, barrier: Barrier, direction: Direction): Fact[] {
  const numbers = barrierNumbers(map, barrier, direction);
  const { from, state, level, lock, hazard, repair } = numbers;
  const side = sideOf(barrier, direction);
  // What cannot be met from this side is still told, unless the other side tells it.
  const own = direction === 'forward' || barrier.back ? side : undefined;
  const real = isReal(map, barrier.id);
  const oneWay = direction === 'forward' ? 'one-way' : 'one-way inwards';
  return [
    ...marks(
      {
        [lock ? 'locked' : state]: true,
        [oneWay]: barrier.oneWay && !isSolid(state),
        transparent: side.transparent,
      },
      FOR_PLAYERS,
    ),
    ...marks({ hidden: side.hidden }),
    ...(real ? doorFacts(side, numbers) : passingFacts(map, side, numbers)),
    ...sensingFacts(map, numbers),
    ...noticeFacts(numbers.notice),
    ...detail('Looks like', side.appearance),
    ...detail('Opened by', side.input),
    ...detail('Opening takes', side.inputTime),
    ...detail('Stays open', side.staysOpen),
    ...detail('Free passage', side.passFree),
    ...lockFacts(map, lock, {
      here: from,
      own: lock ? side : own,
      hasHazard: hazard !== undefined,
    }),
    ...hazardFacts(map, hazard, from),
    ...stated('hazard', 'Hazard that nobody can meet', !hazard && own?.hazard?.text),
    ...glitchFacts(barrier.glitch, level),
    ...stated('number', 'Repair', repair && `${rollAt(repair.difficulty)}; ${repair.time.text}`, {
      reason: 'Crafting numenera at the barrier’s level, for its codebreaking time.',
    }),
  ];
}

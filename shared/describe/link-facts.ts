import {
  isUnexplored,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Direction,
  type Vertice,
} from '../model/links';
import { nameOf, type AtlasMap } from '../model/map';
import { barrierNumbers, type BarrierNumbers } from '../rules/barriers';
import { conduitEndNumbers, KINK_HINDRANCE } from '../rules/conduits';
import { verticeNumbers } from '../rules/contents';
import { frameLevel, rollAt } from '../rules/levels';
import { glitchNumbers } from '../rules/places';
import { arrivalFrame, letsDepart, letsOut } from '../rules/transit';
import { quoted } from '../rules/wording';
import { counted } from '../text/wording';
import { glitchFacts, levelFact, noticeFacts, type Fact } from './fact';
import { hazardFacts, lockFacts } from './lock-facts';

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

export function barrierFacts(map: AtlasMap, barrier: Barrier, direction: Direction): Fact[] {
  const numbers = barrierNumbers(map, barrier, direction);
  const { to, level, actions, touch, peer, repair } = numbers;
  const inherited = sideOf(barrier, direction).level === undefined;
  const farLevel = frameLevel(map, to);
  const facts: Fact[] = [
    inherited
      ? { ...levelFact(level, `That of ${quoted(map, to)}, being entered.`), ruling: 'ruling' }
      : levelFact(level, 'Set on this barrier.'),
    {
      label: 'Pass',
      value: actions === undefined ? 'no way through' : counted(actions, 'action'),
      reason: passingReason(numbers),
      ruling: actions === 2 ? 'ruling' : undefined,
    },
    {
      label: 'Touch',
      value: rollAt(touch),
      reason: `The far frame’s level (${farLevel}), or a lower barrier’s, and 2 more if the way in is locked. Gives a vague idea of what is there.`,
      ruling: 'ruling',
    },
    numbers.seeThrough
      ? { label: 'Peer', value: 'no roll', reason: 'It is transparent, so anyone can see in.' }
      : {
          label: 'Peer',
          value: rollAt(peer),
          reason: `An Intellect task at the far frame’s level (${farLevel}) + 2, for a blurred view of its environment.`,
          ruling: 'ruling',
          minor: true,
        },
    ...noticeFacts(numbers.notice),
    ...lockFacts(map, numbers.lock),
    ...hazardFacts(numbers.hazard),
    ...glitchFacts(barrier.glitch && glitchNumbers(barrier.glitch, level)),
  ];
  if (repair) {
    facts.push({
      label: 'Repair',
      value: `${rollAt(repair.difficulty)}; ${repair.time.text}`,
      reason: 'Crafting numenera at the barrier’s level, for its codebreaking time.',
    });
  }
  return facts;
}

export function endName(map: AtlasMap, end: ConduitEnd | undefined): string {
  const place = end?.frame ?? end?.node;
  return place ? nameOf(map, place) : end?.label || 'Unexplored';
}

export function conduitEndFacts(map: AtlasMap, conduit: Conduit, end: ConduitEnd): Fact[] {
  const numbers = conduitEndNumbers(map, conduit, end);
  const { level, touches, damage, departureLock, arrivalLock } = numbers;
  const facts: Fact[] = [];
  if (level !== undefined) {
    facts.push(levelFact(level, 'Each end of a conduit has the level of its own frame.'), {
      label: 'Travel',
      value: letsDepart(end) ? counted(departureLock ? 2 : 1, 'action') : 'arrivals only',
      reason: 'A trip is one action, and each locked end adds one for its key.',
    });
  }
  for (const { end: index, difficulty } of isUnexplored(end) ? [] : touches) {
    facts.push({
      label: touches.length > 1 ? `Touch: ${endName(map, conduit.ends[index])}` : 'Touch',
      value: difficulty === undefined ? `${rollAt((level ?? 0) + 2)} or more` : rollAt(difficulty),
      reason: 'The higher of the two frames’ levels, + 2. Each further end is another task.',
    });
  }
  if (damage !== undefined) {
    const bounces = conduit.damage === 'bouncing';
    facts.push({
      label: bounces ? 'Bouncing' : 'Hurting',
      value: `${damage} damage; ${bounces ? `Intellect defense ${rollAt(damage)}` : 'no roll'}`,
      reason: `${bounces ? 'Those who fail are thrown back.' : 'Travellers arrive hurt.'} The level is that of the end they set out from.`,
      ruling: 'ruling',
    });
  }
  if (conduit.kinked && level !== undefined) {
    facts.push({
      label: 'Kinked',
      value: `hindered ${KINK_HINDRANCE} steps`,
      reason: 'A kink hinders every use of the conduit.',
    });
  }
  return [
    ...facts,
    ...noticeFacts(numbers.notice),
    ...lockFacts(map, end.lock && (departureLock ?? arrivalLock)),
    ...hazardFacts(numbers.hazard),
  ];
}

export function verticeFacts(map: AtlasMap, vertice: Vertice): Fact[] {
  const { level, operate, timeIn, timeOut, lock, fault, notice } = verticeNumbers(map, vertice);
  const transcribing = 'Usually one round, during which nobody can act.';
  const facts: Fact[] = [
    levelFact(level, vertice.level === undefined ? 'That of its frame.' : 'Set on this vertice.'),
    {
      label: 'Operate',
      value: rollAt(operate),
      reason: `Understanding numenera at its level${operate === level ? '' : ', as eased or hindered here'}. Unlocking is a separate task.`,
    },
  ];
  if (arrivalFrame(vertice)) {
    facts.push({ label: 'Datascribe', value: timeIn, reason: transcribing, minor: true });
  }
  if (letsOut(vertice)) {
    facts.push({ label: 'Realscribe', value: timeOut, reason: transcribing, minor: true });
  }
  if (fault !== undefined) {
    facts.push({
      label: 'Faulty',
      value: `Intellect defense ${rollAt(fault)}`,
      reason: 'Those who fail pick up a glitch.',
    });
  }
  return [...facts, ...noticeFacts(notice), ...lockFacts(map, lock)];
}

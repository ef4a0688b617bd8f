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
import { frameLevel } from '../rules/levels';
import { glitchNumbers } from '../rules/places';
import { arrivalFrame, letsDepart, letsOut } from '../rules/transit';
import { counted, quoted } from '../rules/wording';
import { glitchFigures, levelFigure, noticeFigures, rollAt, type Figure } from './fact';
import { hazardFigures, lockFigures } from './lock-facts';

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

export function barrierFigures(map: AtlasMap, barrier: Barrier, direction: Direction): Figure[] {
  const numbers = barrierNumbers(map, barrier, direction);
  const { to, level, actions, touch, peer, repair } = numbers;
  const inherited = sideOf(barrier, direction).level === undefined;
  const farLevel = frameLevel(map, to);
  const figures: Figure[] = [
    inherited
      ? { ...levelFigure(level, `That of ${quoted(map, to)}, being entered.`), ruling: 'ruling' }
      : levelFigure(level, 'Set on this barrier.'),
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
    ...noticeFigures(numbers.notice),
    ...lockFigures(map, numbers.lock),
    ...hazardFigures(numbers.hazard),
    ...glitchFigures(barrier.glitch && glitchNumbers(barrier.glitch, level)),
  ];
  if (repair) {
    figures.push({
      label: 'Repair',
      value: `${rollAt(repair.difficulty)}; ${repair.time.text}`,
      reason: 'Crafting numenera at the barrier’s level, for its codebreaking time.',
    });
  }
  return figures;
}

export function endName(map: AtlasMap, end: ConduitEnd | undefined): string {
  const place = end?.frame ?? end?.node;
  return place ? nameOf(map, place) : end?.label || 'Unexplored';
}

export function conduitEndFigures(map: AtlasMap, conduit: Conduit, end: ConduitEnd): Figure[] {
  const numbers = conduitEndNumbers(map, conduit, end);
  const { level, touches, damage, departureLock, arrivalLock } = numbers;
  const figures: Figure[] = [];
  if (level !== undefined) {
    figures.push(levelFigure(level, 'Each end of a conduit has the level of its own frame.'), {
      label: 'Travel',
      value: letsDepart(end) ? counted(departureLock ? 2 : 1, 'action') : 'arrivals only',
      reason: 'A trip is one action, and each locked end adds one for its key.',
    });
  }
  for (const { end: index, difficulty } of isUnexplored(end) ? [] : touches) {
    figures.push({
      label: touches.length > 1 ? `Touch: ${endName(map, conduit.ends[index])}` : 'Touch',
      value: difficulty === undefined ? `${rollAt((level ?? 0) + 2)} or more` : rollAt(difficulty),
      reason: 'The higher of the two frames’ levels, + 2. Each further end is another task.',
    });
  }
  if (damage !== undefined) {
    const bounces = conduit.damage === 'bouncing';
    figures.push({
      label: bounces ? 'Bouncing' : 'Hurting',
      value: `${damage} damage; ${bounces ? `Intellect defense ${rollAt(damage)}` : 'no roll'}`,
      reason: `${bounces ? 'Those who fail are thrown back.' : 'Travellers arrive hurt.'} The level is that of the end they set out from.`,
      ruling: 'ruling',
    });
  }
  if (conduit.kinked && level !== undefined) {
    figures.push({
      label: 'Kinked',
      value: `hindered ${KINK_HINDRANCE} steps`,
      reason: 'A kink hinders every use of the conduit.',
    });
  }
  return [
    ...figures,
    ...noticeFigures(numbers.notice),
    ...lockFigures(map, end.lock && (departureLock ?? arrivalLock)),
    ...hazardFigures(numbers.hazard),
  ];
}

export function verticeFigures(map: AtlasMap, vertice: Vertice): Figure[] {
  const { level, operate, timeIn, timeOut, lock, fault, notice } = verticeNumbers(map, vertice);
  const transcribing = 'Usually one round, during which nobody can act.';
  const figures: Figure[] = [
    levelFigure(level, vertice.level === undefined ? 'That of its frame.' : 'Set on this vertice.'),
    {
      label: 'Operate',
      value: rollAt(operate),
      reason: `Understanding numenera at its level${operate === level ? '' : ', as eased or hindered here'}. Unlocking is a separate task.`,
    },
  ];
  if (arrivalFrame(vertice)) {
    figures.push({ label: 'Datascribe', value: timeIn, reason: transcribing, minor: true });
  }
  if (letsOut(vertice)) {
    figures.push({ label: 'Realscribe', value: timeOut, reason: transcribing, minor: true });
  }
  if (fault !== undefined) {
    figures.push({
      label: 'Faulty',
      value: `Intellect defense ${rollAt(fault)}`,
      reason: 'Those who fail pick up a glitch.',
    });
  }
  return [...figures, ...noticeFigures(notice), ...lockFigures(map, lock)];
}

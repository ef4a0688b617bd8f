import type { PlaceId } from '../model/ids';
import { DISCRIMINATOR_ROLES, placeAtEnd, type Conduit, type ConduitEnd } from '../model/links';
import { nameOf, type AtlasMap } from '../model/map';
import { conduitEndNumbers, KINK_HINDRANCE, type ConduitEndNumbers } from '../rules/conduits';
import { rollAt } from '../rules/levels';
import { isOneWay, letsDepart } from '../rules/transit';
import { thingTestedBy } from '../rules/trials';
import { counted } from '../text/wording';
import { hazardFacts, levelFact, noticeFacts } from './common-facts';
import type { Fact, Phrase } from './fact';
import { lockFacts, lockMarks } from './lock-facts';
import { detail, FOR_PLAYERS, marks, mentionOf, numberFact, stated } from './stating';

const BEYOND: Record<ConduitEnd['beyond'], string> = {
  unexplored: 'Unexplored',
  bundle: 'Many places',
  random: 'Somewhere random',
};

export function endName(map: AtlasMap, end: ConduitEnd | undefined): string {
  const place = end && placeAtEnd(end);
  return place ? nameOf(map, place) : end?.label || BEYOND[end?.beyond ?? 'unexplored'];
}

/** What lies at an end, in the middle of a sentence. */
export function endPhrase(map: AtlasMap, end: ConduitEnd | undefined, from?: PlaceId): Phrase {
  const place = end && placeAtEnd(end);
  if (place) return [mentionOf(map, place, from)];
  const beyond = BEYOND[end?.beyond ?? 'unexplored'].toLowerCase();
  return [end?.label ? `${end.label} (${beyond})` : beyond.replace(/^un/, 'somewhere un')];
}

/** What holds at every end. */
export function conduitFacts(map: AtlasMap, conduit: Conduit, here?: PlaceId): Fact[] {
  const { ends, discriminator, intermittent, temporary, suppressed, destroyed } = conduit;
  const tested = discriminator?.testsFor ?? thingTestedBy(map, conduit);
  const fate = (label: string, role: (typeof DISCRIMINATOR_ROLES)[number]): Fact[] =>
    stated('hazard', label, discriminator && endPhrase(map, ends[discriminator[role]], here));
  return [
    ...marks({ 'one-way': isOneWay(conduit) }, FOR_PLAYERS),
    ...marks({
      discriminator,
      intermittent,
      temporary,
      suppressed,
      destroyed,
      'way in': conduit.wayIn,
      'way out': conduit.wayOut,
    }),
    ...detail('Exists only', conduit.condition),
    ...stated('hazard', 'Test', discriminator?.test),
    ...stated('hazard', 'Tests for', tested && nameOf(map, tested), {
      routine: !discriminator?.testsFor,
    }),
    ...stated('hazard', 'Who passes', discriminator?.judged && 'as the GM judges'),
    ...fate('Pass', 'pass'),
    ...fate('Fail', 'fail'),
    ...fate('Seems to lead to', 'apparent'),
  ];
}

function tripFacts(map: AtlasMap, conduit: Conduit, numbers: ConduitEndNumbers): Fact[] {
  const { level, touches, damage, actions } = numbers;
  if (level === undefined) return [];
  const bounces = conduit.damage === 'bouncing';
  const harm =
    damage !== undefined &&
    (bounces
      ? `Intellect defense ${rollAt(damage)}, or thrown back with ${damage} damage`
      : `${damage} damage on arrival; no roll`);
  return [
    levelFact(level, 'Each end of a conduit has the level of its own frame.', true),
    numberFact(
      'Travel',
      actions === undefined ? 'no way through' : counted(actions, 'action'),
      'A trip is one action, and each locked end adds one for its key.',
      { routine: true },
    ),
    ...touches.map(({ end: index, difficulty }) =>
      numberFact(
        touches.length > 1 ? `Touch, to ${endName(map, conduit.ends[index])}` : 'Touch',
        difficulty === undefined ? `${rollAt(level + 2)} or more` : rollAt(difficulty),
        'The higher of the two frames’ levels, + 2. Each further end is another task.',
      ),
    ),
    ...stated('number', bounces ? 'Bouncing' : 'Hurting', harm, {
      reason: `${bounces ? 'Those who fail are thrown back.' : 'Travellers arrive hurt.'} The level is that of the end they set out from.`,
      ruling: 'ruling',
    }),
    ...stated('number', 'Kinked', conduit.kinked && `hindered ${KINK_HINDRANCE} steps`, {
      reason: 'A kink hinders every use of the conduit.',
    }),
  ];
}

/** A conduit as it is met at one end. */
export function endFacts(map: AtlasMap, conduit: Conduit, end: ConduitEnd): Fact[] {
  const numbers = conduitEndNumbers(map, conduit, end);
  const { departureLock, arrivalLock, hazard } = numbers;
  const here = placeAtEnd(end);
  const lock = departureLock ?? (end.lock && arrivalLock);
  return [
    ...marks({ 'arrivals only': !letsDepart(end) }, FOR_PLAYERS),
    ...marks({ 'hidden here': end.hidden }),
    ...lockMarks(end.lock),
    ...tripFacts(map, conduit, numbers),
    ...noticeFacts(numbers.notice),
    ...detail('Called', here && end.label),
    ...detail('Looks like', end.appearance),
    ...lockFacts(map, lock, { here, own: end.lock, hasHazard: hazard !== undefined }),
    ...hazardFacts(map, hazard, here),
  ];
}

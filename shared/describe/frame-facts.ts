import { barriersAt } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { kindWord } from '../model/real-world';
import { isEntryFrame } from '../rules/entry-frames';
import type { LockNumbers } from '../rules/gates';
import { rollAt } from '../rules/levels';
import { EXTERIOR_DAMAGE, frameNumbers, glitchOf, qualitiesOf } from '../rules/places';
import { quoted, writeCount } from '../rules/wording';
import { capitalised } from '../text/wording';
import { glitchFacts, levelFact, noticeFacts } from './common-facts';
import type { Fact, FactGroup } from './fact';
import { lockFacts, lockMarks } from './lock-facts';
import { lookFacts, qualityFacts, realFeatureFacts, seekingFacts, SELDOM } from './place-facts';
import { detail, FOR_PLAYERS, marks, mentionOf, numberFact, stated } from './stating';

function levelReason(map: AtlasMap, frame: Frame): string {
  if (frame.level !== undefined) return `Set on this ${kindWord(map, frame.id)}.`;
  if (!frame.node) return 'A loose frame has no node to inherit from, so give it a level.';
  return `Inherited from ${quoted(map, frame.node)}.`;
}

function frameNumberFacts(map: AtlasMap, frame: Frame): Fact[] {
  const { level, notice, datasphere } = frameNumbers(map, frame);
  if (!datasphere)
    return [
      levelFact(level, levelReason(map, frame), true),
      ...noticeFacts(notice),
      ...realFeatureFacts(map, frame),
      ...glitchFacts(glitchOf(map, frame), level, !frame.glitch),
    ];
  const { touch, peer, helperDaemon, ignoreQuality, navigate, reenter } = datasphere;
  return [
    levelFact(level, levelReason(map, frame), true),
    numberFact(
      'Touch',
      rollAt(touch),
      'From next door: its level, + 2 if it is locked. A lower barrier makes it easier.',
      { routine: true },
    ),
    numberFact(
      'Peer',
      frame.transparent ? 'no roll' : rollAt(peer),
      'An Intellect task at its level + 2, unless it is transparent.',
      { ruling: 'ruling', ...SELDOM },
    ),
    numberFact(
      'Helper daemon',
      rollAt(helperDaemon),
      `Understanding numenera at the frame’s level calls a level ${level} daemon, an asset on sensing that can also ask the datasphere.`,
      { routine: true },
    ),
    ...noticeFacts(notice),
    ...seekingFacts(level, navigate, true),
    numberFact(
      'Exterior',
      `${EXTERIOR_DAMAGE} damage a round; back in at ${rollAt(reenter)}`,
      'Outside a frame all tasks are hindered. An Intellect roll at its level gets back in.',
      SELDOM,
    ),
    ...qualityFacts(map, frame.qualities),
    ...qualityFacts(map, qualitiesOf(map, frame).slice(frame.qualities.length), true),
    ...stated(
      'quality',
      'Ignore a quality',
      ignoreQuality !== undefined && `Intellect defense ${rollAt(ignoreQuality)}, for a round`,
      {
        reason: 'One roll each round, at the frame’s level.',
        ruling: 'ruling',
        routine: frame.qualities.length === 0,
      },
    ),
    ...glitchFacts(glitchOf(map, frame), level, !frame.glitch),
  ];
}

export function frameFacts(map: AtlasMap, frame: Frame): Fact[] {
  const { id, parent, goal, transparent, moving, ejects } = frame;
  const many = writeCount(frame);
  return [
    ...marks(
      {
        entry: isEntryFrame(map, id),
        transparent,
        [`stands for ${many} ${kindWord(map, id)}s`]: many,
      },
      FOR_PLAYERS,
    ),
    ...marks({
      goal,
      'all adjacent inside': frame.allAdjacent,
      'cannot be seen out of': frame.oneWaySight,
      moving,
      'too cramped for large vehicles': frame.cramped,
    }),
    ...lockMarks(frame.lock),
    ...detail('Inside', parent && [mentionOf(map, parent, id)], FOR_PLAYERS),
    ...detail('Held by', frame.heldBy),
    ...stated('prose', '', capitalised(frame.environment), FOR_PLAYERS),
    ...frame.features.flatMap((feature) => stated('prose', 'Feature', feature)),
    ...lookFacts(map, frame),
    ...stated('hazard', 'Countdown', frame.countdown),
    ...stated(
      'hazard',
      'Ejects',
      ejects && ['to ', mentionOf(map, ejects.to, id), ejects.when && ` (${ejects.when})`],
    ),
    ...frameNumberFacts(map, frame),
  ];
}

/** The locks on getting into a frame and out of it. */
export function frameSides(map: AtlasMap, frame: Frame): FactGroup[] {
  const { arrivalLock, departureLock } = frameNumbers(map, frame);
  if (!arrivalLock && !departureLock) return [];
  // A door with no lock of its own gives these very numbers, as the node does for its lock.
  const isToldAtDoor = barriersAt(map, frame.id).some(
    ({ state, back, oneWay }) => !back && !oneWay && (state === 'open' || state === 'closed'),
  );
  const side = (title: string, lock: LockNumbers | undefined, isTold: boolean): FactGroup => ({
    title,
    facts: lockFacts(map, lock, { here: frame.id }).map((fact) => ({
      ...fact,
      routine: fact.routine || isTold,
    })),
  });
  const isTold = !frame.lock || isToldAtDoor;
  return [
    side('Getting in', arrivalLock, isTold),
    side('Getting out', departureLock, isTold || frame.lock?.stops === 'both'),
  ];
}

import type { Quality } from '../model/fields';
import { barriersAt } from '../model/lookup';
import { nameOf, type AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { isEntryFrame } from '../rules/entry-frames';
import type { LockNumbers } from '../rules/gates';
import { rollAt, rollsAt, writeDifficulty } from '../rules/levels';
import {
  ancientLayerNumbers,
  EXTERIOR_DAMAGE,
  frameNumbers,
  glitchOf,
  nodeNumbers,
  qualitiesOf,
} from '../rules/places';
import { ANCIENT_LAYER_EASING, askDifficulty, NAVIGATION_SUCCESSES } from '../rules/sensing';
import { quoted, writeCount } from '../rules/wording';
import { capitalised } from '../text/wording';
import { glitchFacts, levelFact, noticeFacts } from './common-facts';
import type { Fact, FactGroup } from './fact';
import { lockFacts, lockMarks } from './lock-facts';
import { clauses, detail, FOR_PLAYERS, marks, mentionOf, numberFact, stated } from './stating';

const SELDOM = { minor: true, routine: true } as const;

function seekingFacts(level: number, navigate: number, minor: boolean): Fact[] {
  return [
    numberFact(
      'Navigate here',
      `${NAVIGATION_SUCCESSES} successes at ${rollAt(navigate)}`,
      'Intellect rolls at the level of the place sought, one in each new node. Each failure in a row hinders the next roll a step more.',
      { ruling: 'ruling', minor, routine: true },
    ),
    numberFact(
      'Ask about it',
      rollAt(askDifficulty(level)),
      'A question to the datasphere is as hard as its subject’s level. By a ruling, a roll within 2 of the target gets part of the answer.',
      SELDOM,
    ),
  ];
}

function qualityFacts(map: AtlasMap, qualities: readonly Quality[], routine = false): Fact[] {
  return qualities.flatMap(
    ({ text, kind, damage, intermittent, lingers, unlessKey, condition }) => {
      const value = clauses(
        text,
        (text ? kind !== 'other' && !text.toLowerCase().includes(kind) : true) && `kind: ${kind}`,
        damage !== undefined && !text.includes(`${damage} damage`) && `${damage} damage a round`,
        condition && `only in: ${condition}`,
        intermittent && 'intermittent',
        lingers && 'lingers after leaving',
        unlessKey && `spares whoever holds ${nameOf(map, unlessKey)}`,
      );
      return stated('quality', 'Quality', value, { routine });
    },
  );
}

function lookFacts(map: AtlasMap, { looks }: Frame | MapNode): Fact[] {
  return looks.flatMap(({ plane, name, scenery }) =>
    stated('prose', `In ${nameOf(map, plane)}`, clauses(name, scenery)),
  );
}

function levelReason(map: AtlasMap, frame: Frame): string {
  if (frame.level !== undefined) return 'Set on this frame.';
  if (!frame.node) return 'A loose frame has no node to inherit from, so give it a level.';
  return `Inherited from ${quoted(map, frame.node)}.`;
}

function frameNumberFacts(map: AtlasMap, frame: Frame): Fact[] {
  const { level, touch, peer, helperDaemon, ignoreQuality, notice, navigate, reenter } =
    frameNumbers(map, frame);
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
      ignoreQuality !== undefined && `Intellect defense ${rollAt(ignoreQuality)}`,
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
    ...marks({ entry: isEntryFrame(map, id), transparent, [`×${many}`]: many }, FOR_PLAYERS),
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
      ejects && ['to ', mentionOf(map, ejects.to, id), ejects.when && `: ${ejects.when}`],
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

function ancientLayerFacts(level: number): Fact[] {
  const { hold, escape, forceEscape } = ancientLayerNumbers(level);
  const ruled = { ruling: 'ruling' } as const;
  return [
    numberFact(
      'Hold a pseudo-frame',
      `${writeDifficulty(hold)}, + 1 each minute`,
      'An Intellect task each round, at the layer’s level plus the whole minutes spent.',
      ruled,
    ),
    numberFact(
      'Ask the datasphere',
      `eased ${ANCIENT_LAYER_EASING} steps`,
      'One question a minute, from inside a pseudo-frame.',
    ),
    numberFact(
      'Escape',
      rollsAt(escape),
      'As many successes as the layer’s level, each a step harder, one try a round.',
      ruled,
    ),
    numberFact(
      'Force an escape',
      rollAt(forceEscape),
      'One roll at its level + 2. Failure may burn the only way out.',
      ruled,
    ),
  ];
}

export function nodeFacts(map: AtlasMap, node: MapNode): Fact[] {
  const { level, navigate, lock } = nodeNumbers(map, node);
  const { id, ancientLayer, sealed, qualities } = node;
  const locked = node.lock?.stops === 'departure' ? 'locked against leaving' : 'locked';
  const reason = ancientLayer
    ? 'The layer’s base level.'
    : 'Its frames and all in them take this level, unless they have their own.';
  return [
    ...marks({ 'ancient layer': ancientLayer }, FOR_PLAYERS),
    ...marks({ sealed, [`${locked} but for its entry frames`]: lock }),
    levelFact(level, reason, true),
    ...(ancientLayer ? ancientLayerFacts(level) : seekingFacts(level, navigate, false)),
    ...detail('Theme', node.theme),
    ...detail('Ruling voice', node.voice),
    ...detail('Part of', node.group),
    ...lookFacts(map, node),
    ...qualityFacts(map, qualities),
    ...stated(
      'quality',
      'Ignore a quality',
      qualities.length > 0 && 'Intellect defense at the frame’s level',
    ),
    ...glitchFacts(node.glitch, level),
    ...lockFacts(map, lock, { here: id }),
  ];
}

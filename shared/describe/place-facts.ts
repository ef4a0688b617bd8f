import type { AtlasMap } from '../model/map';
import type { Frame, MapNode } from '../model/places';
import { rollAt, rollsAt, writeDifficulty } from '../rules/levels';
import { ancientLayerNumbers, EXTERIOR_DAMAGE, frameNumbers, nodeNumbers } from '../rules/places';
import { ANCIENT_LAYER_EASING, askDifficulty, NAVIGATION_SUCCESSES } from '../rules/sensing';
import { quoted } from '../rules/wording';
import { glitchFacts, levelFact, noticeFacts, type Fact, type FactGroup } from './fact';
import { lockFacts } from './lock-facts';

function seekingFacts(level: number, navigate: number, minor: boolean): Fact[] {
  return [
    {
      label: 'Navigate here',
      value: `${NAVIGATION_SUCCESSES} successes at ${rollAt(navigate)}`,
      reason:
        'Intellect rolls at the level of the place sought, one in each new node. Each failure in a row hinders the next roll a step more.',
      ruling: 'ruling',
      minor,
    },
    {
      label: 'Ask about it',
      value: rollAt(askDifficulty(level)),
      reason:
        'A question to the datasphere is as hard as its subject’s level. By a ruling, a roll within 2 of the target gets part of the answer.',
      minor: true,
    },
  ];
}

function levelReason(map: AtlasMap, frame: Frame): string {
  if (frame.level !== undefined) return 'Set on this frame.';
  if (!frame.node) return 'A loose frame has no node to inherit from, so give it a level.';
  return `Inherited from ${quoted(map, frame.node)}.`;
}

export function frameFacts(map: AtlasMap, frame: Frame): FactGroup[] {
  const numbers = frameNumbers(map, frame);
  const { level, ignoreQuality } = numbers;
  const facts: Fact[] = [
    levelFact(level, levelReason(map, frame)),
    {
      label: 'Touch',
      value: rollAt(numbers.touch),
      reason: 'From next door: its level, + 2 if it is locked. A lower barrier makes it easier.',
    },
    {
      label: 'Peer',
      value: frame.transparent ? 'no roll' : rollAt(numbers.peer),
      reason: 'An Intellect task at its level + 2, unless it is transparent.',
      ruling: 'ruling',
      minor: true,
    },
    {
      label: 'Helper daemon',
      value: rollAt(numbers.helperDaemon),
      reason: `Understanding numenera at the frame’s level calls a level ${level} daemon, an asset on sensing that can also ask the datasphere.`,
    },
  ];
  if (ignoreQuality !== undefined) {
    facts.push({
      label: 'Ignore a quality',
      value: `Intellect defense ${rollAt(ignoreQuality)}`,
      reason: 'One roll each round, at the frame’s level.',
      ruling: 'ruling',
    });
  }
  facts.push(
    ...noticeFacts(numbers.notice),
    ...glitchFacts(numbers.glitch),
    ...seekingFacts(level, numbers.navigate, true),
    {
      label: 'Exterior',
      value: `${EXTERIOR_DAMAGE} damage a round; back in at ${rollAt(numbers.reenter)}`,
      reason:
        'Outside a frame all tasks are hindered. An Intellect roll at its level gets back in.',
      minor: true,
    },
  );
  return [
    { title: '', facts },
    { title: 'Getting in', facts: lockFacts(map, numbers.arrivalLock) },
    { title: 'Getting out', facts: lockFacts(map, numbers.departureLock) },
  ];
}

function ancientLayerFacts(level: number): Fact[] {
  const { hold, escape, forceEscape } = ancientLayerNumbers(level);
  return [
    {
      label: 'Hold a pseudo-frame',
      value: `${writeDifficulty(hold)}, + 1 each minute`,
      reason: 'An Intellect task each round, at the layer’s level plus the whole minutes spent.',
      ruling: 'ruling',
    },
    {
      label: 'Ask the datasphere',
      value: `eased ${ANCIENT_LAYER_EASING} steps`,
      reason: 'One question a minute, from inside a pseudo-frame.',
    },
    {
      label: 'Escape',
      value: rollsAt(escape),
      reason: 'As many successes as the layer’s level, each a step harder, one try a round.',
      ruling: 'ruling',
    },
    {
      label: 'Force an escape',
      value: rollAt(forceEscape),
      reason: 'One roll at its level + 2. Failure may burn the only way out.',
      ruling: 'ruling',
    },
  ];
}

export function nodeFacts(map: AtlasMap, node: MapNode): Fact[] {
  const { level, navigate, lock, glitch } = nodeNumbers(map, node);
  if (node.ancientLayer) {
    return [levelFact(level, 'The layer’s base level.'), ...ancientLayerFacts(level)];
  }
  return [
    levelFact(level, 'Its frames and all in them take this level, unless they have their own.'),
    ...seekingFacts(level, navigate, false),
    ...glitchFacts(glitch),
    ...lockFacts(map, lock),
  ];
}

const ANSWER_LEVELS = [
  [1, 'Simple fact'],
  [3, 'Common knowledge'],
  [5, 'Rare, not hidden'],
  [7, 'Guarded secret'],
  [8, 'Keepers sworn or dead'],
  [9, 'One keeper left'],
  [10, 'Lost'],
] as const;

/** What holds on every map. */
export function askingFacts(): Fact[] {
  return ANSWER_LEVELS.map(([level, label]) => ({
    label,
    value: rollAt(askDifficulty(level)),
    reason: `For a subject with no level of its own. From an ancient layer it is ${rollAt(askDifficulty(level, true))}.`,
  }));
}

import type { AtlasMap } from '../model/map';
import type { MapNode } from '../model/places';
import { rollAt, rollsAt, writeDifficulty } from '../rules/levels';
import { ancientLayerNumbers, nodeNumbers } from '../rules/places';
import { ANCIENT_LAYER_EASING } from '../rules/sensing';
import { glitchFacts, levelFact } from './common-facts';
import type { Fact } from './fact';
import { lockFacts } from './lock-facts';
import { lookFacts, qualityFacts, realFeatureFacts, seekingFacts } from './place-facts';
import { detail, FOR_PLAYERS, marks, numberFact, stated } from './stating';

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

function writtenFacts(map: AtlasMap, node: MapNode): Fact[] {
  return [
    ...detail('Theme', node.theme),
    ...detail(node.real ? 'Ruled by' : 'Ruling voice', node.voice),
    ...detail('Part of', node.group),
    ...lookFacts(map, node),
  ];
}

export function nodeFacts(map: AtlasMap, node: MapNode): Fact[] {
  const { level, navigate, lock } = nodeNumbers(map, node);
  const { id, ancientLayer, sealed, qualities } = node;
  const locked = node.lock?.stops === 'departure' ? 'locked against leaving' : 'locked';
  if (navigate === undefined)
    return [
      ...marks({ 'real place': true }, { ...FOR_PLAYERS, routine: true }),
      ...marks({ 'cannot be walked to': sealed, [`${locked} but for its entries`]: lock }),
      levelFact(
        level,
        'Its areas and all in them take this level, unless they have their own.',
        true,
      ),
      ...writtenFacts(map, node),
      ...realFeatureFacts(map, node),
      ...glitchFacts(node.glitch, level),
      ...lockFacts(map, lock, { here: id }),
    ];
  const reason = ancientLayer
    ? 'The layer’s base level.'
    : 'Its frames and all in them take this level, unless they have their own.';
  return [
    ...marks({ 'ancient layer': ancientLayer }, FOR_PLAYERS),
    ...marks({ sealed, [`${locked} but for its entry frames`]: lock }),
    levelFact(level, reason, true),
    ...(ancientLayer ? ancientLayerFacts(level) : seekingFacts(level, navigate, false)),
    ...writtenFacts(map, node),
    ...qualityFacts(map, qualities),
    ...stated(
      'quality',
      'Ignore a quality',
      qualities.length > 0 && 'Intellect defense at the frame’s level, for a round',
    ),
    ...glitchFacts(node.glitch, level),
    ...lockFacts(map, lock, { here: id }),
  ];
}

import { isA } from '../../model/ids';
import { findElement, isThing, type AtlasMap } from '../../model/map';
import { counted } from '../../text/wording';
import { readFields } from '../field';
import type { Ruleset, RulesetLine } from '../ruleset';
import { buildTimes, crossingUnseen, manoeuvring, spriteDamage } from './calculators';
import { CHECKS } from './checks';
import {
  setUpOf,
  CONDUIT_FIELDS,
  GUARD_FIELDS,
  guardsOf,
  ID,
  making,
  MAP_FIELDS,
  runnerNamed,
  spriteNamed,
  SYSTEM_FIELDS,
  trafficOf,
  type Guard,
} from './fields';
import { writeStats } from './hero';
import { costOfRunner, poolOf, statsOfRunner } from './runners';
import { costOfSprite, statsOfSprite, type Sprite } from './sprites';
import { tabletop } from './tabletop';

function writeSprite(map: AtlasMap, sprite: Sprite): string {
  const extras = [
    sprite.selfRepair > 0 && `Self-repair ${sprite.selfRepair}`,
    sprite.copy && 'Copy',
    sprite.doublings > 0 && `${2 ** sprite.doublings} of them`,
  ];
  return `${[writeStats(statsOfSprite(sprite), setUpOf(map)), ...extras].filter(Boolean).join(', ')}; ${counted(costOfSprite(sprite), 'point')}`;
}

function castLines(map: AtlasMap): RulesetLine[] {
  const { runners, sprites, poolDiscount } = setUpOf(map);
  return [
    ...runners.map((runner) => ({
      label: runner.name || 'Runner',
      text: `${writeStats(statsOfRunner(runner), setUpOf(map))}, Sprite Pool ${poolOf(runner, poolDiscount)}; ${counted(costOfRunner(runner), 'point')}`,
    })),
    ...sprites.map((sprite) => ({
      label: sprite.name || 'Sprite',
      text: writeSprite(map, sprite),
    })),
  ];
}

function guardLine(map: AtlasMap, guard: Guard): RulesetLine[] {
  const [sprite, maker] = [spriteNamed(map, guard.sprite), runnerNamed(map, guard.maker)];
  if (!sprite) return [];
  const name = `${sprite.name}${guard.count > 1 ? ` ×${guard.count}` : ''}${guard.latent ? ' (latent)' : ''}`;
  return [
    {
      label: 'Guard',
      text: `${name}: ${writeSprite(map, sprite)}${maker ? `. ${making(map, maker, sprite).text}` : ''}`,
    },
  ];
}

export const otherPlane: Ruleset = {
  id: ID,
  name: 'The Other Plane',
  summary: 'Hero System netrunning, with runners and sprites.',
  fields: {
    map: MAP_FIELDS,
    nodes: SYSTEM_FIELDS,
    frames: { ...SYSTEM_FIELDS, ...GUARD_FIELDS },
    barriers: GUARD_FIELDS,
    conduits: CONDUIT_FIELDS,
  },
  checks: CHECKS,
  calculators: [crossingUnseen, manoeuvring, spriteDamage, buildTimes],
  tabletop,
  guards: (barrier) => guardsOf(barrier).length > 0,
  conduitWeight: trafficOf,

  lines(map, subject) {
    if (!subject) return castLines(map);
    const element = findElement(map, subject);
    if (!isThing(element)) return [];
    const traffic = isA(element, 'conduits') && trafficOf(element);
    const { system } = readFields(SYSTEM_FIELDS, element.rulesets[ID]);
    return [
      ...(system ? [{ label: 'System', text: system }] : []),
      ...(traffic ? [{ label: 'Traffic', text: `${traffic} of 5` }] : []),
      ...guardsOf(element).flatMap((guard) => guardLine(map, guard)),
    ];
  },

  badge(_, frame) {
    const guards = guardsOf(frame).reduce((sum, { count }) => sum + count, 0);
    return guards > 0 ? counted(guards, 'guard') : '';
  },
};

import { memoise } from '../../base/memoise';
import type { Conduit } from '../../model/links';
import type { AtlasMap, MapHeader } from '../../model/map';
import { counted } from '../../text/wording';
import { flag, list, number, oneOf, readFields, text, type Values, type Verdict } from '../field';
import { buildTime, HERO_FIELDS, writeStats, type HeroRules } from './hero';
import { judgeRunner, poolOf, RUNNER_FIELDS, type Runner } from './runners';
import { costOfSprite, extraDcFault, SPRITE_FIELDS, statsOfSprite, type Sprite } from './sprites';

export const ID = 'other-plane';

type Holding = Pick<MapHeader, 'rulesets'>;

interface SetUp extends HeroRules {
  runners: Runner[];
  sprites: Sprite[];
  poolDiscount: boolean;
}

export const MAP_FIELDS = {
  runners: list('Runners', 'runner', RUNNER_FIELDS, (runner, map): Verdict =>
    judgeRunner(runner, setUpOf(map).poolDiscount, setUpOf(map)),
  ),
  sprites: list('Sprites', 'sprite', SPRITE_FIELDS, (sprite, map): Verdict => ({
    summary: `${sprite.name || 'Unnamed'}: ${counted(costOfSprite(sprite), 'point')}`,
    detail: writeStats(statsOfSprite(sprite), setUpOf(map)),
    faults: { extraDc: extraDcFault(sprite) },
  })),
  poolDiscount: flag('The pool gets the software discount'),
  ...HERO_FIELDS,
};

const readSetUp = memoise((data: Holding['rulesets']): SetUp => readFields(MAP_FIELDS, data[ID]));

export function setUpOf(map: Holding): SetUp {
  return readSetUp(map.rulesets);
}

export function runnerNames(map: AtlasMap): string[] {
  return setUpOf(map).runners.map(({ name }) => name);
}

export function spriteNames(map: AtlasMap): string[] {
  return setUpOf(map).sprites.map(({ name }) => name);
}

export function runnerNamed(map: AtlasMap, wanted: string): Runner | undefined {
  return setUpOf(map).runners.find(({ name }) => name && name === wanted);
}

export function spriteNamed(map: AtlasMap, wanted: string): Sprite | undefined {
  return setUpOf(map).sprites.find(({ name }) => name && name === wanted);
}

/** How long a runner takes over a sprite, or why they cannot make it. */
export function making(
  map: AtlasMap,
  runner: Runner,
  sprite: Sprite,
): { time: string | undefined; text: string } {
  const [cost, pool] = [costOfSprite(sprite), poolOf(runner, setUpOf(map).poolDiscount)];
  const time = buildTime(cost, pool, setUpOf(map));
  return {
    time,
    text: time
      ? `${runner.name} builds it in ${time}`
      : `${runner.name} cannot build its ${cost} points: a pool of ${pool} gives at most ${2 * pool}`,
  };
}

const GUARD = {
  sprite: oneOf('Sprite', spriteNames, 'Choose one'),
  maker: oneOf('Maker', runnerNames, 'Unknown'),
  count: number('How many', 1, [1, 9999]),
  latent: flag('Latent'),
};
export type Guard = Values<typeof GUARD>;

export function guardFaults(map: AtlasMap, guard: Guard): { sprite?: string; maker?: string } {
  const [sprite, maker] = [spriteNamed(map, guard.sprite), runnerNamed(map, guard.maker)];
  if (!sprite)
    return {
      sprite: guard.sprite ? `No sprite is named “${guard.sprite}”.` : 'No sprite is chosen.',
    };
  const made = maker && making(map, maker, sprite);
  return { maker: made && !made.time ? `${made.text}.` : undefined };
}

export const GUARD_FIELDS = {
  guards: list('Guard sprites', 'guard', GUARD, (guard, map) => ({
    summary: `${guard.sprite || 'No sprite'} ×${guard.count}${guard.latent ? ', latent' : ''}`,
    faults: guardFaults(map, guard),
  })),
};

export const SYSTEM_FIELDS = { system: text('System name') };
export const CONDUIT_FIELDS = {
  traffic: number('Traffic, 1 to 5', undefined, [1, 5], 'Drawn as the width of the line'),
};

export function guardsOf(thing: Holding | undefined): Guard[] {
  return readFields(GUARD_FIELDS, thing?.rulesets[ID]).guards;
}

export function trafficOf(conduit: Conduit): number | undefined {
  return readFields(CONDUIT_FIELDS, conduit.rulesets[ID]).traffic;
}

import { counted, joined } from '../../text/wording';
import { choice, flag, list, number, text, type Values, type Verdict } from '../field';
import {
  combatValue,
  perceptionRoll,
  roundCost,
  writeStats,
  type HeroRules,
  type Stats,
} from './hero';

const LEVEL_COSTS = {
  Attack: 2,
  Defense: 2,
  Combat: 3,
  Perception: 2,
  Stealth: 2,
  Sense: 3,
  Warlock: 5,
} as const;
type LevelKind = keyof typeof LEVEL_COSTS;

const SKILL_COSTS = { warlock: 2, familiarity: 1, none: 0 } as const;
const FAMILIAR_LEVELS: readonly LevelKind[] = ['Perception', 'Stealth', 'Sense'];
/** Software depends on the runner's own machine: a −½ limitation. */
const SOFTWARE_DIVISOR = 1.5;
const BASE_DC = 3;

const LEVELS = {
  kind: choice('Kind', [
    ['Attack', 'Attack'],
    ['Defense', 'Defense'],
    ['Combat', 'Combat'],
    ['Perception', 'Perception'],
    ['Stealth', 'Stealth'],
    ['Sense', 'Sense'],
    ['Warlock', 'Warlock'],
  ]),
  count: number('Levels', 1, [1, 99]),
  software: flag('As software'),
};

export const RUNNER_FIELDS = {
  name: text('Name'),
  skill: choice('Skill', [
    ['warlock', 'Warlock (2 points)'],
    ['familiarity', 'Computer Security (1)'],
    ['none', 'None'],
  ]),
  budget: number('Points to spend', 30),
  poolPoints: number('Points in the pool', 0),
  int: number('Int', 10, [1, 99]),
  speed: number('Speed', 2, [1, 12]),
  levels: list('Levels', 'level', LEVELS, ({ kind, count, software }) => ({
    summary: `${count} ${kind}${software ? ', software' : ''}`,
  })),
  ocv: number('Levels on OCV', 0, [0, 99]),
  dc: number('Levels on DC', 0, [0, 99]),
  dcv: number('Levels on DCV', 0, [0, 99]),
  armor: number('Levels on Armor', 0, [0, 99]),
  perception: number(
    'Levels on Perception',
    undefined,
    [0, 99],
    'If empty, all that were bought for it',
  ),
  stealth: number('Levels on Stealth', undefined, [0, 99], 'If empty, all that were bought for it'),
};
export type Runner = Values<typeof RUNNER_FIELDS>;

function levelsOf({ levels }: Runner, kind: LevelKind): number {
  return levels.reduce((sum, level) => sum + (level.kind === kind ? level.count : 0), 0);
}

/** Software levels are summed first, then discounted and rounded once. */
export function costOfLevels({ levels }: Runner): number {
  const price = (software: boolean): number =>
    levels.reduce(
      (sum, level) =>
        sum + (level.software === software ? level.count * LEVEL_COSTS[level.kind] : 0),
      0,
    );
  return price(false) + roundCost(price(true) / SOFTWARE_DIVISOR);
}

export function costOfRunner(runner: Runner): number {
  return SKILL_COSTS[runner.skill] + costOfLevels(runner) + runner.poolPoints;
}

export function poolOf({ int, poolPoints }: Runner, discounted: boolean): number {
  return Math.round(int / 5) + Math.round(poolPoints * (discounted ? SOFTWARE_DIVISOR : 1));
}

/** Perception and Stealth levels can go nowhere else, so they apply unless the GM says otherwise. */
function sensesOf(runner: Runner): { perception: number; stealth: number } {
  return {
    perception: runner.perception ?? levelsOf(runner, 'Perception'),
    stealth: runner.stealth ?? levelsOf(runner, 'Stealth'),
  };
}

export function statsOfRunner(runner: Runner): Stats {
  const { int, speed, ocv, dcv, dc, armor } = runner;
  const { perception, stealth } = sensesOf(runner);
  return {
    int,
    speed,
    armor,
    stealth,
    ocv: combatValue(int) + ocv,
    dcv: combatValue(int) + dcv,
    dc: BASE_DC + dc,
    perception: perceptionRoll(int) + perception,
  };
}

/** How many more levels are assigned than the runner has, once the flexible ones are spent. */
function levelsLacking(runner: Runner): number {
  const beyond = (wanted: number, kind: LevelKind): number =>
    Math.max(0, wanted - levelsOf(runner, kind));
  const senses = sensesOf(runner);
  const fighting = beyond(
    beyond(runner.ocv + runner.dc, 'Attack') + beyond(runner.dcv + runner.armor, 'Defense'),
    'Combat',
  );
  const sensing = beyond(
    beyond(senses.perception, 'Perception') + beyond(senses.stealth, 'Stealth'),
    'Sense',
  );
  return beyond(fighting + sensing, 'Warlock');
}

export function runnerFaults(runner: Runner): { budget?: string; skill?: string; ocv?: string } {
  const [cost, lacking] = [costOfRunner(runner), levelsLacking(runner)];
  const allowed = (kind: LevelKind): boolean =>
    runner.skill === 'warlock' ||
    (runner.skill === 'familiarity' && FAMILIAR_LEVELS.includes(kind));
  const forbidden = [...new Set(runner.levels.map(({ kind }) => kind))].filter(
    (kind) => !allowed(kind),
  );
  return {
    budget:
      cost > runner.budget
        ? `This build costs ${cost} points, which is ${cost - runner.budget} too many.`
        : undefined,
    skill:
      forbidden.length > 0 ? `This skill does not allow ${joined(forbidden)} levels.` : undefined,
    ocv:
      lacking > 0
        ? `${counted(lacking, 'level')} too many assigned: each level serves one purpose at a time.`
        : undefined,
  };
}

export function judgeRunner(runner: Runner, discounted: boolean, rules: HeroRules): Verdict {
  return {
    summary: `${runner.name || 'Unnamed'}: ${costOfRunner(runner)} of ${runner.budget} points, pool ${poolOf(runner, discounted)}`,
    detail: writeStats(statsOfRunner(runner), rules),
    faults: runnerFaults(runner),
  };
}

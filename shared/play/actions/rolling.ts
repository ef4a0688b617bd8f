import { fail } from '../../base/result';
import { STATS, type Stat } from '../../model/fields';
import { HIGHEST_DIFFICULTY } from '../../rules/levels';
import { capitalised } from '../../text/wording';
import { costOf, isAble, mostEffort } from '../characters';
import { core, ruled } from '../rulings';
import { isAlive, marksOn, type Character } from '../state';
import type { Action, Check, Turn } from '../turn';
import { easingByGlimmers } from '../ventures/boons';
import { changeSoulcore } from './harm';

export const REFUND = core('effort.refund', 'The roll that gives its cost back', 20, 21, 1);

export const POOL_CHOICES = STATS.map((id) => ({ id, name: capitalised(id) }));

export const NOBODY_ABLE = fail('Pick someone who can act. The debilitated and the adrift cannot.');

export interface Exertion {
  assets?: number | undefined;
  /** Levels of Effort that go to something else in the same action. */
  alsoEffort?: number;
  /** Points that the action costs besides Effort. */
  cost?: number;
  noEffort?: boolean;
}

/** A character's d20. They may ease it with Effort, which is paid from the Pool or the Soulcore. */
export function rollFor(
  turn: Turn,
  character: Character,
  stat: Stat,
  what: string,
  difficulty: number,
  { assets = 0, alsoEffort = 0, cost = 0, noEffort }: Exertion = {},
): Check {
  const who = turn.now(character);
  const most = noEffort ? 0 : mostEffort(turn.state, who, stat, cost) - alsoEffort;
  const hindrance = Math.min(1, marksOn(turn.state, who, 'hindered').length);
  const easing = assets + easingByGlimmers(turn, who, stat) - hindrance;
  const check = turn.check(`${who.name}: ${what}`, difficulty, easing, Math.max(0, most));
  const points = costOf(turn.state, who, stat, check.effort + alsoEffort, cost);
  if (points > 0 && (check.face ?? 0) >= ruled(turn.state, REFUND))
    turn.say(`A natural ${check.face}: it costs ${who.name} nothing.`);
  else if (points > 0) changeSoulcore(turn, who, -points, `spends ${points}`, stat);
  return check;
}

/** The dead roll nothing, and resist nothing. */
export function defends(
  turn: Turn,
  who: Character,
  stat: Stat,
  level: number,
  against: string,
): boolean {
  const what = `${capitalised(stat)} defense against ${against}`;
  return isAlive(turn.now(who)) && rollFor(turn, who, stat, what, level).success;
}

/** For whatever a player tries that has no button of its own. It takes no time. */
export function tryTask(usual?: Character): Action {
  return {
    title: 'Roll for a task',
    run(turn) {
      const who = usual ? turn.now(usual) : turn.choose('Who', turn.able);
      if (!who || !isAble(turn.state, who)) return NOBODY_ABLE;
      const what = turn.text('To do what');
      const stat = turn.choose('Pool', POOL_CHOICES, 'intellect')?.id ?? 'intellect';
      const difficulty = turn.number('Difficulty', 3, 0, HIGHEST_DIFFICULTY);
      const { success, face = 0 } = rollFor(turn, who, stat, 'the task', difficulty);
      const effect = success && face >= 19 && `, with a ${face === 20 ? 'major' : 'minor'} effect`;
      turn.say(
        `${who.name} ${success ? 'succeeds' : 'fails'}${effect || ''}${what && `: ${what}`}.`,
      );
      return undefined;
    },
  };
}

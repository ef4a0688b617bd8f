import type { HouseRules } from '../model/map';
import { durationOf, SECONDS, span, type Duration } from './durations';
import { HIGHEST_DIFFICULTY } from './levels';

const ONE_ACTION = span(1, 'action');

/** By level: the time that codebreaking takes, and half of it. */
const TIME_TABLE: readonly (readonly [whole: Duration, half: Duration])[] = [
  [ONE_ACTION, durationOf(0)],
  [span(1, 'minute'), span(30, 'second')],
  [span(10, 'minute'), span(5, 'minute')],
  [span(1, 'hour'), span(30, 'minute')],
  [span(4, 'hour'), span(2, 'hour')],
  [span(9, 'hour'), span(4.5, 'hour')],
  [span(28, 'hour'), span(14, 'hour')],
  [span(2, 'day'), span(1, 'day')],
  [span(1, 'week'), span(3.5, 'day')],
  [span(3, 'week'), span(1.5, 'week')],
  [span(1, 'month'), span(2, 'week')],
];

function rowOf(level: number): readonly [Duration, Duration] {
  const row = TIME_TABLE[Math.max(0, level)];
  if (!row) throw new Error(`No level ${level} in the time table`);
  return row;
}

/** Repairing a damaged barrier takes as long. */
export function codebreakTime(level: number): Duration {
  return rowOf(level)[0];
}

/** The difficulties 1, 2 ... level, to be beaten in that order. */
export function risingDifficulties(level: number): number[] {
  return Array.from({ length: level }, (_, index) => index + 1);
}

export interface Codebreak {
  difficulties: number[];
  time: Duration;
  perRoll: Duration;
  /** After the last roll fails. */
  lockout: Duration;
  effortAllowed: boolean;
  hazardOn: HouseRules['hazardOn'];
}

export function codebreakOf(level: number, houseRules: HouseRules): Codebreak {
  const [time, lockout] = rowOf(level);
  const perRoll = level === 0 ? time : durationOf(time.seconds / level, 'hour');
  const work = houseRules.effortLimit === 'per-roll' ? perRoll : time;
  return {
    difficulties: risingDifficulties(level),
    time,
    perRoll,
    lockout,
    effortAllowed: work.seconds <= SECONDS.day,
    hazardOn: houseRules.hazardOn,
  };
}

export interface Kick {
  difficulty: number;
  time: Duration;
  /** After a failure. Opening is then hindered by two steps for as long again. */
  lockout: Duration;
  /** The difficulty during that second period; absent where it is then too high to try. */
  retry: number | undefined;
}

/** Absent at level 0, which needs no kick, and above 8, unless a damaged key lets one try. */
export function kickOf(
  level: number,
  houseRules: HouseRules,
  withDamagedKey = false,
): Kick | undefined {
  const difficulty = level + 2;
  if (level === 0 || (difficulty > HIGHEST_DIFFICULTY && !withDamagedKey)) return undefined;
  return {
    difficulty,
    time: codebreakTime(level - houseRules.kickRows),
    lockout: codebreakTime(level),
    retry: difficulty + 2 <= HIGHEST_DIFFICULTY ? difficulty + 2 : undefined,
  };
}

export interface Bypass {
  method: 'kick' | 'codebreak' | 'task';
  time: Duration;
}

export function quickerBypass(level: number, houseRules: HouseRules): Bypass {
  const kick = kickOf(level, houseRules);
  return kick
    ? { method: 'kick', time: kick.time }
    : { method: 'codebreak', time: codebreakTime(level) };
}

export const TASK_BYPASS: Bypass = { method: 'task', time: ONE_ACTION };

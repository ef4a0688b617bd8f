import { eased, hindered, succeeds, targetNumber } from './levels';

/** Feeling out an adjacent frame. Through a wall there is no barrier level to use instead. */
export function touchDifficulty(
  frameLevel: number,
  locked: boolean,
  barrierLevel?: number,
): number {
  return hindered(Math.min(frameLevel, barrierLevel ?? frameLevel), locked ? 2 : 0);
}

export function peerDifficulty(frameLevel: number): number {
  return hindered(frameLevel, 2);
}

export function conduitTouchDifficulty(nearLevel: number, farLevel: number): number {
  return hindered(Math.max(nearLevel, farLevel), 2);
}

export const NAVIGATION_SUCCESSES = 3;

/** Seeking a place by name. Failures in a row add up, and a success clears them. */
export function navigationDifficulty(soughtLevel: number, failuresInARow = 0): number {
  return hindered(soughtLevel, failuresInARow);
}

export const ANCIENT_LAYER_EASING = 4;

/** An answer's level is its difficulty. */
export function askDifficulty(answerLevel: number, inAncientLayer = false): number {
  return eased(answerLevel, inAncientLayer ? ANCIENT_LAYER_EASING : 0);
}

const NEAR_MISS = 2;

export function answerTo(roll: number, difficulty: number): 'full' | 'partial' | 'none' {
  if (succeeds(roll, difficulty)) return 'full';
  return targetNumber(difficulty) - roll <= NEAR_MISS ? 'partial' : 'none';
}

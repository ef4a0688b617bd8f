import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash';

/** Repeatable chance: the same seed gives the same results on every machine. */
export interface Dice {
  readonly seed: string;
  /** A face from 1 to `sides`. */
  die(sides: number): number;
  /** From 0 up to, but never, 1. */
  fraction(): number;
  chance(probability: number): boolean;
  /** One of a list that is not empty. */
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(choices: readonly T[]): T[];
  /** Separate dice for one stage of a job, whose results do not depend on what other stages roll. */
  stream(name: string): Dice;
}

export function seededDice(seed: string): Dice {
  // An accent is the same seed however the keyboard composed it.
  const text = seed.normalize();
  const source = xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => hashText(text, lane) | 0));
  const fraction = (): number => (source.next() >>> 0) / 2 ** 32;
  const die = (sides: number): number => 1 + Math.floor(fraction() * sides);

  return {
    seed,
    die,
    fraction,
    chance: (probability) => fraction() < probability,
    pick(choices) {
      const choice = choices[die(choices.length) - 1];
      if (choice === undefined) throw new Error('Nothing to pick from');
      return choice;
    },
    shuffle: (choices) =>
      choices
        .map((choice) => ({ choice, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ choice }) => choice),
    stream: (name) => seededDice(`${seed}/${name}`),
  };
}

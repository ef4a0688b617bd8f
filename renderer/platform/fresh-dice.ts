import { seededDice, type Dice } from '../../shared/dice/dice';

/** Dice that have not been rolled before. */
export function freshDice(): Dice {
  return seededDice(crypto.randomUUID());
}

import { coinName, PHRASES } from '../../shared/generate/wording';
import { freshDice } from '../platform/fresh-dice';

/** A seed that has not been used before and can be read out, such as `pale-oshara-417`. */
export function freshSeed(): string {
  const dice = freshDice();
  return `${dice.pick(PHRASES.epithets)}-${coinName(dice)}-${dice.die(999)}`.toLowerCase();
}

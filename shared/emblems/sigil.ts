import { seededDice } from '../dice/dice';

export const SIGIL_WEIGHT = 40;

export function sigilPath(seed: string): string {
  return `M56 256A200 200 0 0 1 456 256M256 ${100 + seededDice(seed).die(150)}V456`;
}

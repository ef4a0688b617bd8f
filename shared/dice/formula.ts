import { fail, ok, type Result } from '../base/result';
import type { Dice } from './dice';

const MAX_DICE = 100;
export const MAX_SIDES = 1000;
const MAX_BONUS = 1_000_000;

/** `count` dice of `sides` sides, plus `bonus`. A fixed number has no dice. */
export interface Formula {
  count: number;
  sides: number;
  bonus: number;
}

/** Reads `1d6 + 2`, `d20`, `2D6−1`, `d%` or `9`. */
export function parseFormula(text: string): Result<Formula> {
  const written = text.trim().toLowerCase().replace(/[–—−]/g, '-');
  const shown = `“${text.trim().slice(0, 40)}”`;
  const parts = /^(?:(\d+)|(?:(\d+)\s*)?d(\d+|%)(?:\s*([+-])\s*(\d+))?)$/.exec(written);
  if (!parts) return fail(`${shown} is not a dice formula. Write one like 1d6 + 2.`);

  const [, fixed, count = '1', sides, sign = '+', bonus = '0'] = parts;
  const formula = fixed
    ? { count: 0, sides: 1, bonus: Number(fixed) }
    : {
        count: Number(count),
        sides: sides === '%' ? 100 : Number(sides),
        bonus: sign === '-' ? 0 - Number(bonus) : Number(bonus),
      };
  if (!fixed && (formula.count < 1 || formula.count > MAX_DICE))
    return fail(`${shown} must roll from 1 to ${MAX_DICE} dice.`);
  if (formula.sides < 1 || formula.sides > MAX_SIDES)
    return fail(`${shown} must use dice of 1 to ${MAX_SIDES} sides.`);
  if (Math.abs(formula.bonus) > MAX_BONUS) return fail(`${shown} adds more than a million.`);
  return ok(formula);
}

/** For a formula written in our own code or already checked. */
export function formulaOf(text: string): Formula {
  const formula = parseFormula(text);
  if (!formula.ok) throw new Error(formula.reason);
  return formula.value;
}

export function rollFaces(dice: Dice, { count, sides }: Formula): number[] {
  return Array.from({ length: count }, () => dice.die(sides));
}

export function totalOf({ bonus }: Formula, faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, bonus);
}

export function rollFormula(dice: Dice, formula: Formula): number {
  return totalOf(formula, rollFaces(dice, formula));
}

/** Reads what a GM rolled on real dice: `4`, `6, 2` or `00`. */
export function parseFaces(text: string, sides: number): Result<number[]> {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  if (words.length === 0) return fail(`Enter what you rolled, from 1 to ${sides}.`);
  if (words.length > MAX_DICE) return fail(`Enter at most ${MAX_DICE} dice.`);
  const faces = words.map((word) => faceOf(word, sides));
  const wrong = words[faces.findIndex((face) => !(face >= 1 && face <= sides))];
  return wrong === undefined
    ? ok(faces)
    : fail(`A d${sides} cannot show “${wrong.slice(0, 20)}”. Enter 1 to ${sides}.`);
}

/** Real dice show 10 as `0`, and 100 as `00`. Not a number where the word is none. */
function faceOf(word: string, sides: number): number {
  if (!/^\d+$/.test(word)) return NaN;
  return Number(word) === 0 && (sides === 10 || sides === 100) ? sides : Number(word);
}

import type { Roll } from '../model/fields';
import { seededDice, type Dice } from './dice';
import { formulaOf, rollFaces, totalOf } from './formula';
import { rowFor, sidesOf, type Range } from './table';

/** The faces that a GM rolled on real dice, by the field they decide, in the order rolled. */
export type RealDice = Readonly<Record<string, readonly number[]>>;

/**
 * Dice that keep a record of each roll. Every field has its own stream, so a real die entered for
 * one leaves the others as they were.
 */
export interface Recorder {
  readonly seed: string;
  readonly rolls: Roll[];
  /** The total of a formula, recorded with what it means. */
  roll(field: string, formula: string, outcome?: (total: number) => string): number;
  rollOn<T extends Range>(field: string, table: readonly T[], outcome: (row: T) => string): T;
  /** The dice of a field, for choices too small to record. */
  stream(field: string): Dice;
}

export function recordingDice(seed: string, real: RealDice = {}): Recorder {
  const rolls: Roll[] = [];
  const streams = new Map<string, Dice>();
  const unused = new Map(Object.entries(real).map(([field, faces]) => [field, [...faces]]));

  function stream(field: string): Dice {
    const dice = streams.get(field) ?? seededDice(`${seed}/${field}`);
    streams.set(field, dice);
    return dice;
  }

  function roll(field: string, dice: string, outcome: (total: number) => string = String): number {
    const formula = formulaOf(dice);
    const results = rollFaces(stream(field), formula).map((rolled) => {
      const face = unused.get(field)?.shift();
      return face !== undefined && face >= 1 && face <= formula.sides ? face : rolled;
    });
    const total = totalOf(formula, results);
    if (results.length > 0) rolls.push({ field, dice, results, outcome: outcome(total) });
    return total;
  }

  return {
    seed,
    rolls,
    roll,
    stream,
    rollOn: (field, table, outcome) =>
      rowFor(
        table,
        roll(field, `d${sidesOf(table)}`, (face) => outcome(rowFor(table, face))),
      ),
  };
}

import { seededDice, type Dice } from './dice';
import { formulaOf, rollFaces, totalOf } from './formula';
import { rowFor, sidesOf, type Range } from './table';

export interface Roll {
  /** What the roll decided, such as `level` or `feature`. */
  field: string;
  dice: string;
  results: number[];
  outcome: string;
}

/** The faces that a GM rolled on real dice, by the field they decide, in the order rolled. */
export type RealDice = Readonly<Record<string, readonly number[]>>;

/**
 * Dice that keep a record of each roll. Every field has its own stream, so a real die entered for
 * one leaves the others as they were.
 */
export interface Recorder {
  readonly seed: string;
  readonly rolls: Roll[];
  /**
   * The total of a formula, recorded with what it means. A total that is not `wanted` is rolled
   * again, a limited number of times; the GM's real dice always stand.
   */
  roll(
    field: string,
    formula: string,
    outcome?: (total: number) => string,
    wanted?: (total: number) => boolean,
  ): number;
  rollOn<T extends Range>(
    field: string,
    table: readonly T[],
    outcome: (row: T) => string,
    wanted?: (row: T) => boolean,
  ): T;
  /** The dice of a field, for choices too small to record. */
  stream(field: string): Dice;
}

const MAX_TRIES = 60;

export function recordingDice(seed: string, real: RealDice = {}): Recorder {
  const rolls: Roll[] = [];
  const streams = new Map<string, Dice>();
  const unused = new Map(Object.entries(real).map(([field, faces]) => [field, [...faces]]));

  function stream(field: string): Dice {
    const dice = streams.get(field) ?? seededDice(`${seed}/${field}`);
    streams.set(field, dice);
    return dice;
  }

  const roll: Recorder['roll'] = (field, dice, outcome = String, wanted = () => true) => {
    const formula = formulaOf(dice);
    let faces = rollFaces(stream(field), formula);
    for (let tries = 1; tries < MAX_TRIES && !wanted(totalOf(formula, faces)); tries++)
      faces = rollFaces(stream(field), formula);
    const results = faces.map((rolled) => {
      const face = unused.get(field)?.shift();
      return face !== undefined && face >= 1 && face <= formula.sides ? face : rolled;
    });
    const total = totalOf(formula, results);
    if (results.length > 0) rolls.push({ field, dice, results, outcome: outcome(total) });
    return total;
  };

  const rollOn: Recorder['rollOn'] = (field, table, outcome, wanted) => {
    const face = roll(
      field,
      `d${sidesOf(table)}`,
      (rolled) => outcome(rowFor(table, rolled)),
      wanted && ((rolled) => wanted(rowFor(table, rolled))),
    );
    return rowFor(table, face);
  };

  return { seed, rolls, roll, rollOn, stream };
}

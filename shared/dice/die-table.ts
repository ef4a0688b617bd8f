import { coverageFaults, dieFor } from './coverage';
import type { Dice } from './dice';
import { MAX_SIDES, parseFormula, rollFormula, type Formula } from './formula';
import { parseRange, type Range } from './table';

/** A table in the GM's own text whose first column is a die. */
export interface DieTable {
  formula: Formula;
  /** As in “Roll 2d6”. */
  die: string;
  /** One for each row. Undefined where its first cell holds none. */
  ranges: (Range | undefined)[];
  faults: string[];
}

function rangeIn(cell: string, formula?: Formula): Range | undefined {
  const open = /^(\d{1,4}) ?\+$/.exec(cell);
  const highest = formula && formula.count * formula.sides + formula.bonus;
  if (open) return { from: Number(open[1]), to: Math.max(Number(open[1]), highest ?? 0) };
  // A d10 shows its ten as 0.
  return parseRange(highest === 10 ? cell.replace(/\b0$/, '10') : cell);
}

/** `d10`, or `Roll 2d6`. */
function formulaIn(heading: string): Formula | undefined {
  const written = /(?<![\p{L}\d])\d*d(?:\d+|%)(?: ?[+–−-] ?\d+)?(?![\p{L}\d])/iu.exec(heading);
  const formula = written && parseFormula(written[0]);
  return formula?.ok ? formula.value : undefined;
}

/** Numbers under “Level” are no die. Ranges that start at 1, or any under “Roll”, are. */
function formulaOfRanges(heading: string, cells: readonly string[]): Formula | undefined {
  const ranges = cells.flatMap((cell) => rangeIn(cell) ?? []);
  const sides = dieFor(ranges.reduce((most, { to }) => Math.max(most, to), 0));
  const isDie =
    /^(roll|die|dice)$/i.test(heading) ||
    (ranges[0]?.from === 1 && ranges.some(({ from, to }) => from < to));
  return isDie && ranges.length === cells.length && sides > 1 && sides <= MAX_SIDES
    ? { count: 1, sides, bonus: 0 }
    : undefined;
}

/** From a table's first column, as plain words. Undefined for a table that does not roll. */
export function readDieTable(heading: string, column: readonly string[]): DieTable | undefined {
  const cells = column.map((cell) => cell.trim().replace(/\.$/, ''));
  const formula = formulaIn(heading) ?? formulaOfRanges(heading.trim(), cells);
  if (!formula || cells.length === 0) return undefined;
  const { count, sides, bonus } = formula;
  const die = `${count > 1 ? count : ''}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  const ranges = cells.map((cell) => rangeIn(cell, formula));
  const rows = ranges.flatMap((range, at) => (range ? { ...range, at: `Row ${at + 1}` } : []));
  const faults = [
    ...ranges.flatMap((range, at) => (range ? [] : `Row ${at + 1}: it has no number or range.`)),
    ...(rows.length > 0
      ? coverageFaults(rows, { from: count + bonus, to: count * sides + bonus, name: die })
      : []),
  ];
  return { formula, die, ranges, faults };
}

export interface TableRoll {
  total: number;
  /** None in a gap, and several in an overlap. */
  rows: number[];
}

export function rollDieTable(dice: Dice, { formula, ranges }: DieTable): TableRoll {
  const total = rollFormula(dice, formula);
  const rows = ranges.flatMap((range, at) =>
    range && range.from <= total && total <= range.to ? at : [],
  );
  return { total, rows };
}

export function wordsOfRoll({ total, rows }: TableRoll): string {
  return rows.length > 0 ? `Rolled ${total}` : `Rolled ${total}, which has no row`;
}

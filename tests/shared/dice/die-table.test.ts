import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../shared/dice/dice';
import { readDieTable, rollDieTable } from '../../../shared/dice/die-table';

const read = (heading, column) => readDieTable(heading, column.split(','));

describe('a table whose first column is a die', () => {
  it.each([
    ['d6', '1,2,3,4,5,6', 'd6'],
    ['D10', '1-3,4 – 9,0', 'd10'],
    ['Roll 2d6', '2-6,7,8+', '2d6'],
    ['d%', '01–50,51–00', 'd100'],
    ['1d4+1', '2 to 3,4.,5.', 'd4+1'],
    ['Roll', '1,2,3,4', 'd4'],
    ['', '1-3,4-8', 'd8'],
  ])('is found under “%s”', (heading, column, die) => {
    expect(read(heading, column)).toMatchObject({ die, faults: [] });
  });

  it.each([
    ['Level', '1,2,3'],
    ['Years', '10-20,21-30'],
    ['Name', 'Oss,1-2'],
    ['Road10', '1,2'],
    ['d0', '1'],
  ])('is not found under “%s”', (heading, column) => {
    expect(read(heading, column)).toBeUndefined();
  });

  it.each([
    ['d6', '1-2,4-6', ['Row 2: there is a gap before it, with no row for 3.']],
    ['d6', '1-4,3-6', ['Row 2: it overlaps Row 1 on 3–4.']],
    ['d10', '1-6', ['Row 1: there is a gap after it, with no row for 7–10.']],
    ['d4', '1-4,9', ['Row 2: a d4 cannot roll 9.']],
    ['2d6', '1-12', ['Row 1: a 2d6 cannot roll 1.']],
    ['d4', '1-4,any', ['Row 2: it has no number or range.']],
  ])('under %s, points out what is wrong with %s', (heading, column, faults) => {
    expect(read(heading, column).faults).toEqual(faults);
  });

  it('gives every row that holds the roll: none in a gap, and two in an overlap', () => {
    const [table, dice] = [read('d4', '1-2,2,4'), seededDice('table')];
    const rolls = Array.from({ length: 60 }, () => rollDieTable(dice, table));
    const rowsByTotal = Object.fromEntries(rolls.map(({ total, rows }) => [total, rows]));
    expect(rowsByTotal).toEqual({ 1: [0], 2: [0, 1], 3: [], 4: [2] });
  });
});

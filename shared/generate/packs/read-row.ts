import { fail, ok, type Result } from '../../base/result';
import {
  columnNamed,
  MAX_CELL_CHARACTERS,
  type Column,
  type PackRow,
  type TableName,
  type WrittenRow,
} from '../../catalogue/table-pack';
import { MAX_SIDES, parseFormula } from '../../dice/formula';
import { parseRange } from '../../dice/table';
import { amount, level as levelSchema } from '../../model/fields';

/** A spreadsheet may write 4 as `4.0`, `4,00` or `4E+00`, and guard a range as `'1-4`. */
function plainNumber(cell: string): string {
  const text = cell.normalize('NFKC').replace(/^'/, '');
  const isDecimal = /^\d+([.,]0{1,2}|(\.\d+)?e\+?\d+)$/i.test(text);
  return isDecimal ? String(Number(text.replace(',', '.'))) : text;
}

/** A row with no roll is the `turn`th face, in a table where no row has one. */
export function readRow({ cells }: WrittenRow, table: TableName, turn?: number): Result<PackRow> {
  const known = new Map<Column, string>();
  const others: string[] = [];
  for (const [heading, value] of cells.filter(([, each]) => each !== '')) {
    if (value.length > MAX_CELL_CHARACTERS)
      return fail(`a cell has more than ${MAX_CELL_CHARACTERS.toLocaleString('en')} characters.`);
    const column = columnNamed(heading);
    if (column && !known.has(column)) known.set(column, value);
    // The GM's own columns are kept with the text.
    else if (heading) others.push(`${heading}: ${value}`);
  }
  const cell = (column: Column): string => known.get(column) ?? '';
  const numeric = (column: Column): string => plainNumber(cell(column));

  const written = numeric('roll') || [numeric('from'), numeric('to')].filter(Boolean).join('-');
  const range = turn ? { from: turn, to: turn } : parseRange(written);
  if (!range && written === '') return fail('it has no roll.');
  if (!range)
    return fail(
      `“${written.slice(0, 30)}” is not a roll such as 7, 01–04 or 96–00. If a spreadsheet made it a date, format the column as text.`,
    );
  if (range.to > MAX_SIDES) return fail(`a table’s die has at most ${MAX_SIDES} sides.`);

  const name = cell('name') || cell('text');
  if (name === '') return fail('it has no name.');
  const text = [cell('name') && cell('text'), ...others].filter(Boolean).join(' ');
  const [level, count] = [numeric('level'), numeric('count')];
  const row: PackRow = {
    ...range,
    name,
    text,
    level,
    count,
    readAloud: cell('readAloud'),
    depletion: cell('depletion'),
  };

  for (const column of ['health', 'damage', 'armor'] as const) {
    if (cell(column) === '') continue;
    const value = amount.safeParse(/^\d+$/.test(numeric(column)) ? Number(numeric(column)) : NaN);
    if (!value.success)
      return fail(`${column} “${cell(column).slice(0, 30)}” is not a whole number.`);
    row[column] = value.data;
  }
  if (table === 'creatures' && !levelSchema.safeParse(Number(level)).success)
    return fail(`level “${level.slice(0, 30)}” is not a whole number from 0 to 10.`);
  for (const formula of [level, count].filter(Boolean).map(parseFormula))
    if (!formula.ok) return formula;
  return ok(row);
}

import { writeRange, type Range } from './table';

/** A table that stops in the nineties is a d100 table that has lost its end. */
export function dieFor(highest: number): number {
  return highest >= 90 && highest < 100 ? 100 : highest;
}

/** Each gap and overlap in a table's ranges, by row. `die` is all that can be rolled. */
export function coverageFaults(
  rows: readonly (Range & { at: string })[],
  die: Range & { name: string },
): string[] {
  const write = (from: number, to: number): string => writeRange({ from, to }, die.to);
  const faults: string[] = [];
  let reach = { to: die.from - 1, at: '' };
  for (const row of rows.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (row.from > reach.to + 1 && reach.to < die.to)
      faults.push(
        `${row.at}: there is a gap before it, with no row for ${write(reach.to + 1, Math.min(row.from - 1, die.to))}.`,
      );
    if (row.from <= reach.to && reach.at)
      faults.push(
        `${row.at}: it overlaps ${reach.at} on ${write(row.from, Math.min(row.to, reach.to))}.`,
      );
    if (row.from < die.from || row.to > die.to)
      faults.push(`${row.at}: a ${die.name} cannot roll ${row.to > die.to ? row.to : row.from}.`);
    if (row.to > reach.to) reach = row;
  }
  if (reach.to < die.to && reach.at)
    faults.push(
      `${reach.at}: there is a gap after it, with no row for ${write(reach.to + 1, die.to)}.`,
    );
  return faults;
}

import { writeRange, type Range } from '../../dice/table';

/** A table that stops in the nineties is a d100 table that has lost its end. */
function dieFor(highest: number): number {
  return highest >= 90 && highest < 100 ? 100 : highest;
}

/** Each gap and overlap in a table's ranges, by row. `sides` is the die that its heading names. */
export function coverageFaults(
  rows: readonly (Range & { at: string })[],
  sides?: number,
): string[] {
  const sorted = rows.toSorted((a, b) => a.from - b.from || a.to - b.to);
  const die = sides ?? dieFor(Math.max(...sorted.map(({ to }) => to)));
  const write = (from: number, to: number): string => writeRange({ from, to }, die);

  const faults: string[] = [];
  let reach = { to: 0, at: '' };
  for (const row of sorted) {
    if (row.from > reach.to + 1)
      faults.push(
        `${row.at}: there is a gap before it, with no row for ${write(reach.to + 1, row.from - 1)}.`,
      );
    if (row.from <= reach.to)
      faults.push(
        `${row.at}: it overlaps ${reach.at} on ${write(row.from, Math.min(row.to, reach.to))}.`,
      );
    if (row.to > die) faults.push(`${row.at}: a d${die} cannot roll ${row.to}.`);
    if (row.to > reach.to) reach = row;
  }
  if (reach.to < die)
    faults.push(
      `${reach.at}: there is a gap after it, with no row for ${write(reach.to + 1, die)}.`,
    );
  return faults;
}

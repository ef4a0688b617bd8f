import { z } from 'zod';
import type { Dice } from './dice';

/** The faces of a die that give a row, both ends included. */
export interface Range {
  from: number;
  to: number;
}

export const rangeShape = { from: z.int().min(1), to: z.int().min(1) };

/** A table covers every face of its die once, in order, so its last row names the die. */
export function sidesOf(table: readonly Range[]): number {
  return table.at(-1)?.to ?? 0;
}

export function rowFor<T extends Range>(table: readonly T[], face: number): T {
  const row = table.find(({ from, to }) => from <= face && face <= to);
  if (!row) throw new Error(`No row for a roll of ${face}`);
  return row;
}

export function rollOn<T extends Range>(dice: Dice, table: readonly T[]): T {
  return rowFor(table, dice.die(sidesOf(table)));
}

/** Reads `7`, `01–04`, `96-00` or `3 to 5`. `00` is 100, and so is the `0` a spreadsheet makes of it. */
export function parseRange(text: string): Range | undefined {
  const parts = /^(\d{1,4})(?:\s*(?:[-‐‑‒–—−]|to|\.\.)\s*(\d{1,4}))?$/i.exec(text.trim());
  if (!parts) return undefined;
  const from = Number(parts[1]) || 100;
  const to = parts[2] === undefined ? from : Number(parts[2]) || 100;
  return from <= to ? { from, to } : undefined;
}

/** As tables print it: `7` on a small die, `01–04` and `96–00` on a d100. */
export function writeRange({ from, to }: Range, sides: number): string {
  const write = (face: number): string =>
    sides === 100 ? String(face % 100).padStart(2, '0') : String(face);
  return from === to ? write(from) : `${write(from)}–${write(to)}`;
}

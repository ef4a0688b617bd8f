import { joined } from '../text/wording';
import type { BeingEntry } from './entry';

const RULING = 'Our ruling';

const STAND_INS = [
  ['health', 'health', 'health is three times the level'],
  ['damage', 'damage', 'damage equals the level'],
  ['armor', 'Armor', 'Armor is 0'],
] as const;

/** A blank number is one that the book does not print. The stat block says what stands in for it. */
export function withStandInsStated(entry: BeingEntry): BeingEntry {
  const isInWords = (name: string): boolean => entry.details.some(({ label }) => label === name);
  const blank = STAND_INS.filter(([field, name]) => entry[field] === undefined && !isInWords(name));
  if (blank.length === 0) return entry;
  const names = blank.map(([, name]) => name);
  const standIns = blank.map(([, , standIn]) => standIn);
  const own = entry.details.filter(({ label }) => label === RULING).map(({ text }) => text);
  const said = `The book prints no ${joined(names, 'or')}. Unless set, ${joined(standIns)}.`;
  const others = entry.details.filter(({ label }) => label !== RULING);
  return { ...entry, details: [...others, { label: RULING, text: [...own, said].join(' ') }] };
}

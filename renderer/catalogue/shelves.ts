import { isBeing, isItem, numbersOf, statBlockOf, type Entry } from '../../shared/catalogue/entry';
import { isFromLibrary } from '../../shared/catalogue/library';
import { filterOptions } from '../ui/options';

export interface Shelf {
  label: string;
  holds(entry: Entry): boolean;
}

const ofKind = (label: string, kind: Entry['kind']): Shelf => ({
  label,
  holds: (entry) => entry.kind === kind,
});

export const SHELVES: Shelf[] = [
  { label: 'Everything', holds: () => true },
  { label: 'Creatures', holds: (entry) => isBeing(entry) && entry.kind !== 'voice' },
  ofKind('Voices', 'voice'),
  ofKind('Cyphers', 'cypher'),
  ofKind('Artifacts', 'artifact'),
  ofKind('Vehicles', 'vehicle'),
  ofKind('Qualities', 'quality'),
  ofKind('Hazards', 'hazard'),
  ofKind('Glitches', 'glitch'),
  { label: 'My library', holds: isFromLibrary },
];

/** What stands beside a name in the list. */
export function captionOf(entry: Entry): string {
  if (isBeing(entry))
    return entry.level === undefined ? entry.kind : `${entry.kind}, level ${entry.level}`;
  if (entry.kind === 'glitch') return `${entry.severity} glitch`;
  return isItem(entry) && entry.kind === 'other' ? 'item' : entry.kind;
}

/** By name first, then by any words in the entry. A number finds the rows that a die's face gives. */
export function searchEntries(entries: readonly Entry[], query: string): readonly Entry[] {
  const words = query.trim().toLowerCase();
  if (words === '') return entries;
  if (/^\d+$/.test(words)) {
    const face = Number(words) || 100;
    return entries.filter(({ roll }) => roll && roll.from <= face && face <= roll.to);
  }
  const byName = filterOptions(
    entries.map((entry) => ({ value: entry, label: entry.name })),
    words,
  ).map(({ value }) => value);
  const byText = entries.filter((entry) => {
    const details = statBlockOf(entry).map(({ label, text }) => `${label} ${text}`);
    const parts = [entry.kind, numbersOf(entry), entry.description, ...entry.tags, ...details];
    return parts.join('\n').toLowerCase().includes(words);
  });
  return [...new Set([...byName, ...byText])];
}

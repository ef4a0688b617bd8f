import type { Bestiary, Sighting } from './monsters';
import { inOurRules } from './rules-text';
import { readStockLine, type Finder } from './stock-phrases';
import { withTreasureSpokenOf } from './treasure';
import { anyOf, inOurWords, reworded, theFor, type Keep } from './wording';

/** What a text needs to be converted, and where whatever it tells of is to go. */
export interface Reader extends Finder {
  bestiary: Bestiary;
  rename: Renamer;
  see?: ((sighting: Sighting) => void) | undefined;
  /** It is written from donjon's templates. */
  isTemplate?: boolean;
}

export type Renamer = (line: string, keep: Keep) => string;

/** Follows things that were spoken of by name. A name of one word must be written as a name. */
export function renamer(names: ReadonlyMap<string, string>): Renamer {
  const folded = new Map([...names].map(([old, name]) => [old.toLowerCase(), name]));
  const pattern = new RegExp(String.raw`(\b(?:the|an?) )?(${anyOf(folded.keys())})`, 'gi');
  return (line, keep) =>
    line.replace(pattern, (whole, the: string | undefined, old: string, at: number) => {
      const name = folded.get(old.toLowerCase()) ?? old;
      const opensSentence = !the && /(?:^|[.!?:] )\W*$/.test(line.slice(0, at).slice(-8));
      if (!old.includes(' ') && (!names.has(old) || opensSentence)) return whole;
      return keep((the ? theFor(name) : '') + name);
    });
}

/** “Trap:”, or a heading in bold such as “**Pit Trap.**” */
const TRAP_LABEL = /^(?:[-*] )?(?:\*{2,3}([\w'’ -]{1,40}) |\**)trap(?:[:.]\**|\**:) +(?=\S)/i;

function convertWords(text: string, { bestiary, hoard, rename, scale, see }: Reader): string {
  return reworded(text, (words, keep) => {
    let line = rename(words, keep);
    line = hoard ? hoard.recast(line, keep) : withTreasureSpokenOf(line, keep);
    line = bestiary.recast(line, keep, see);
    return inOurWords(inOurRules(line, scale, keep), keep);
  });
}

function convertLine(line: string, reader: Reader): string {
  if (reader.isTemplate) {
    const read = readStockLine(line, reader);
    return 'final' in read ? read.final : convertWords(read.rest, reader);
  }
  const [label, name] = TRAP_LABEL.exec(line) ?? [];
  if (!reader.addHazard || !label) return convertWords(line, reader);
  const effect = convertWords(line.slice(label.length), reader);
  reader.addHazard(`Hazard${name ? ` (${name.toLowerCase()})` : ''}: ${effect}`);
  return '';
}

/** A text in the datasphere's terms. A line that has gone into other fields leaves no gap. */
export function convertText(text: string, reader: Reader): string {
  const lines = text.split('\n');
  const converted = lines.flatMap((line) => (line.trim() ? convertLine(line, reader) || [] : line));
  const joined = converted.join('\n');
  return converted.length === lines.length ? joined : joined.replace(/\n{3,}/g, '\n\n').trim();
}
